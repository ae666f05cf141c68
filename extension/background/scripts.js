// Gets the content scripts into pages, and talks to them.

import { Problem } from "../common/problems.js";
import { loadSettings } from "../common/settings.js";
import { grantedSites } from "../common/sites.js";

// Content scripts cannot be modules, so they share one scope. Each uses only those before it.
const FILES =
  "top-level-domains stories gate visibility capture anchor overlay highlights visit watch links main"
    .split(" ")
    .map((name) => `/content/${name}.js`);
const HIGHLIGHT_CSS = ["/content/highlights.css"];
const ATTEMPTS = 4;

/**
 * Null when no content script answers.
 * @param {number} tabId
 * @param {ToPage} message
 */
export function tellPage(tabId, message) {
  return chrome.tabs.sendMessage(tabId, message, { frameId: 0 }).catch(() => null);
}

/** @type {(tabId: number, byReader?: boolean) => Promise<PageStatus | null>} */
export const pageStatus = (tabId, byReader = false) => tellPage(tabId, { type: "status", byReader });

/** @param {number} tabId */
async function inject(tabId) {
  const target = { tabId };
  // This waits for a loading page, and so for the registered scripts, which must not run twice.
  const [{ result: present }] = await chrome.scripting.executeScript({
    target,
    func: () => typeof capturePage === "function",
  });
  if (present) return;
  await chrome.scripting.insertCSS({ target, files: HIGHLIGHT_CSS });
  await chrome.scripting.executeScript({ target, files: FILES });
}

/** @param {number} tabId */
export async function ensureScripts(tabId, byReader = false) {
  for (let attempt = 0; attempt <= ATTEMPTS; attempt++) {
    const status = await pageStatus(tabId, byReader);
    if (status) return status;
    // Just after a toolbar click, activeTab may not have reached the page yet.
    await navigator.locks
      .request(`inject ${tabId}`, () => inject(tabId))
      .catch(() => new Promise((resolve) => setTimeout(resolve, 100)));
  }
  throw Problem.unreadable();
}

/** Runs the content scripts on exactly the sites to which the reader has given access. */
export function registerScripts() {
  return navigator.locks.request("register", async () => {
    const [matches, { markLinks }] = await Promise.all([grantedSites(), loadSettings()]);
    const js = markLinks ? [...FILES, "/content/mark-links.js"] : FILES;
    /** @type {chrome.scripting.RegisteredContentScript} */
    const script = { id: "auto", matches, js, css: HIGHLIGHT_CSS, runAt: "document_end" };
    const registered = (await chrome.scripting.getRegisteredContentScripts()).length > 0;
    if (!matches.length) await chrome.scripting.unregisterContentScripts();
    else if (registered) await chrome.scripting.updateContentScripts([script]);
    else await chrome.scripting.registerContentScripts([script]);
  });
}

export async function announceSettings() {
  const [tabs, { markLinks }] = await Promise.all([chrome.tabs.query({}), loadSettings()]);
  for (const { id } of tabs) if (id) tellPage(id, { type: "settings-changed", markLinks });
}

export async function injectIntoOpenTabs() {
  const url = await grantedSites();
  const tabs = url.length ? await chrome.tabs.query({ url, discarded: false }) : [];
  await Promise.allSettled(tabs.map(({ id, incognito }) => id && !incognito && ensureScripts(id)));
}

/** @type {Promise<string> | undefined} */
let css;

/** Sent in a message, because a web-accessible file would let any page detect the extension. */
export function overlayCss() {
  const read = async (/** @type {string} */ path) => (await fetch(path)).text();
  css ??= Promise.all(["/common/theme.css", "/content/overlay.css"].map(read)).then((sheets) =>
    sheets.join(""),
  );
  return css;
}
