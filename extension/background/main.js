// Wires the browser's events to the background's work. Each tab's result lives in that tab's content
// script, so it cannot outlive its page or show in another, and this worker can be stopped at any time.

import { toReply } from "../common/problems.js";
import { analyseByItself, analyseTab, connectToServer } from "./analyse.js";
import { rateLinks } from "./links.js";
import { addSelectionMenu, analyseSelection, openReport } from "./open.js";
import { announceSettings, injectIntoOpenTabs, registerScripts } from "./scripts.js";
import { clearToolbar } from "./toolbar.js";

/** @param {ViewToBackground} message */
async function answerView(message) {
  if (message.type === "analyse-tab") return analyseTab(message.tabId, { byReader: true });
  const server = await connectToServer();
  if (message.type === "analyse-text") return { analysis: await server.analyse({ text: message.text }) };
  return message.type === "get-map" ? server.map() : server.version;
}

/**
 * @param {PageToBackground} message
 * @param {import("./access.js").PageTab} tab
 */
async function answerPage(message, tab) {
  switch (message.type) {
    case "article-found":
      return analyseByItself(tab);
    case "page-left":
      return clearToolbar(tab.id);
    case "open-report":
      return openReport(tab);
    case "rate-links":
      return rateLinks(message.urls, tab);
  }
}

chrome.runtime.onMessage.addListener((message, sender, respond) => {
  // A content script speaks only for its own tab.
  const fromView = sender.url?.startsWith(chrome.runtime.getURL(""));
  const tab = /** @type {import("./access.js").PageTab} */ (sender.tab);
  (fromView ? toReply(answerView(message)) : answerPage(message, tab)).then(respond, () => respond(null));
  return true;
});

chrome.runtime.onInstalled.addListener(async ({ reason }) => {
  addSelectionMenu();
  if (reason === "install") chrome.tabs.create({ url: "/options/welcome.html" });
  await registerScripts();
});
chrome.contextMenus.onClicked.addListener(analyseSelection);
chrome.runtime.onStartup.addListener(registerScripts);
chrome.permissions.onRemoved.addListener(registerScripts);
chrome.permissions.onAdded.addListener(() =>
  registerScripts().then(injectIntoOpenTabs).then(announceSettings),
);
chrome.storage.local.onChanged.addListener(() => registerScripts().then(announceSettings));
