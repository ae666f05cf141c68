// Whether the extension may act on a page without a click.

import { findSite, originOf } from "../common/sites.js";

/** @typedef {chrome.tabs.Tab & {id: number}} PageTab */

/**
 * A content script outlives the permission that let it in, so each request is checked afresh.
 * @param {PageTab} tab
 * @param {Settings} settings
 * @returns {Promise<"allowed" | "paused" | "not-allowed">}
 */
export async function accessTo({ url, incognito }, settings) {
  if (incognito || !url?.startsWith("http")) return "not-allowed";
  if (findSite(settings.pausedSites, url)) return "paused";
  return (await chrome.permissions.contains({ origins: [originOf(url)] })) ? "allowed" : "not-allowed";
}
