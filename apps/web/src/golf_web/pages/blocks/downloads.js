// @ts-check
// Which browsers can save a file that a page has made.

import { isChatApp } from "../phone/chat-apps.js";

/**
 * An app's built-in browser drops a `blob:` download, and no script can see that it has.
 * @param {string} userAgent
 */
export function dropsDownloads(userAgent) {
  const isAppleWebView = /iPhone|iPad|iPod/.test(userAgent) && !userAgent.includes("Safari/");
  return isAppleWebView || isChatApp(userAgent);
}
