// The reader's settings, kept on this machine only.

import { findSite } from "./sites.js";

/** @type {Settings} */
const DEFAULTS = {
  // Raise this, and migrate in `loadSettings`, when a stored field changes its meaning.
  version: 1,
  port: 8477,
  auto: "all",
  chosenSites: [],
  pausedSites: [],
  hiddenBadges: [],
  hiddenHighlights: [],
  markLinks: false,
  ratings: {},
};

/** @returns {Promise<Settings>} */
export async function loadSettings() {
  const { settings } = await chrome.storage.local.get("settings");
  return { ...DEFAULTS, .../** @type {Partial<Settings>} */ (settings) };
}

/**
 * Applies a change to the stored settings. The lock keeps two quick changes from undoing each other.
 * @param {(settings: Settings) => Partial<Settings>} change
 */
export function changeSettings(change) {
  return navigator.locks.request("settings", async () => {
    const settings = await loadSettings();
    await chrome.storage.local.set({ settings: { ...settings, ...change(settings) } });
  });
}

/**
 * Whether the reader wants badges at this address without a click.
 * @param {Settings} settings
 * @param {string} address
 */
export function isAutomatic({ auto, chosenSites, pausedSites }, address) {
  if (findSite(pausedSites, address)) return false;
  return auto === "all" || (auto === "chosen" && findSite(chosenSites, address) !== undefined);
}

/**
 * A copy of the list with or without the item.
 * @param {string[]} list
 * @param {string} item
 * @param {boolean} present
 */
export function withItem(list, item, present) {
  return [...list.filter((other) => other !== item), ...(present ? [item] : [])].sort();
}

/**
 * @param {string} site
 * @param {string} rating empty to withdraw the reader's rating
 */
export function rateSite(site, rating) {
  return changeSettings(({ ratings }) => {
    const others = Object.entries(ratings).filter(([other]) => other !== site);
    return {
      ratings: Object.fromEntries(rating ? [...others, [site, /** @type {Rating} */ (rating)]] : others),
    };
  });
}
