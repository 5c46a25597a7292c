// @ts-check
// The browsers that chat apps have built in. Each has a storage of its own.

const IN_APP =
  /; wv\)|KAKAOTALK|NAVER|DaumApps|\bLine\/|Instagram|FBA[NV]|MicroMessenger|Snapchat/i;

/** @param {string} userAgent */
export function isChatApp(userAgent) {
  return IN_APP.test(userAgent);
}

/**
 * The address by which this app opens a link in the phone's own browser, if it has one.
 * @param {string} userAgent
 * @param {string} link
 */
export function wayOut(userAgent, link) {
  if (/KAKAOTALK/i.test(userAgent))
    return `kakaotalk://web/openExternal?url=${encodeURIComponent(link)}`;
  if (!/\bLine\//.test(userAgent)) return null;
  const address = new URL(link);
  address.searchParams.set("openExternalBrowser", "1");
  return address.href;
}
