// What the popup, the options and the welcome page have in common.

import { html } from "./dom.js";

/**
 * @param {ViewToBackground} message
 * @returns {Promise<Reply<any>>}
 */
export function askBackground(message) {
  return chrome.runtime.sendMessage(message);
}

/**
 * The choices for the reader's own rating of a site.
 * @param {string} selected
 */
export function ratingOptions(selected) {
  return ["Reliable", "Mixed", "Unreliable", "Satire"].map((label) =>
    html("option", { value: label.toLowerCase(), selected: label.toLowerCase() === selected }, label),
  );
}
