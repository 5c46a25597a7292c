// @ts-check
// Which browsers can save a file that a page has made.

const IN_APP =
  /; wv\)|KAKAOTALK|NAVER|DaumApps|\bLine\/|Instagram|FBA[NV]|MicroMessenger|Snapchat/i;

/**
 * An app's built-in browser drops a `blob:` download, and no script can see that it has.
 * @param {string} userAgent
 */
export function dropsDownloads(userAgent) {
  const isAppleWebView = /iPhone|iPad|iPod/.test(userAgent) && !userAgent.includes("Safari/");
  return isAppleWebView || IN_APP.test(userAgent);
}
