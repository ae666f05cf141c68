// The report on the active tab. In a window of its own, `?tab=ID` or `?selection` names the subject.

import { byId } from "../common/dom.js";
import { serverOrigin } from "../common/server.js";
import { loadSettings } from "../common/settings.js";
import { askBackground } from "../common/views.js";
import { offerExport } from "../report/export.js";
import { drawReport } from "../report/report.js";
import { showStatus } from "../common/status.js";
import { showSiteControls } from "./site.js";

const RETRY_MS = 1000;

/** @returns {Promise<ViewToBackground>} */
async function findSubject() {
  const query = new URLSearchParams(location.search);
  if (query.has("selection")) {
    const { selection = "" } = await chrome.storage.session.get("selection");
    await chrome.storage.session.remove("selection");
    return { type: "analyse-text", text: String(selection) };
  }
  const [active] = await chrome.tabs.query({ active: true, currentWindow: true });
  return { type: "analyse-tab", tabId: Number(query.get("tab") ?? active.id) };
}

async function loadMap() {
  const reply = await askBackground({ type: "get-map" });
  return "value" in reply ? reply.value : null;
}

/** @param {ViewToBackground} subject */
async function analyse(subject) {
  const [reply, { port }] = await Promise.all([askBackground(subject), loadSettings()]);
  const origin = serverOrigin(port);
  byId("status").hidden = "value" in reply;
  byId("paste").hidden = "value" in reply || reply.problem.passing;
  if ("problem" in reply) {
    showStatus(byId("status"), "neutral", reply.problem);
    byId("paste").setAttribute("href", origin);
    byId("report").replaceChildren();
    offerExport(null);
    if (reply.problem.passing) setTimeout(analyse, RETRY_MS, subject);
    return;
  }

  /** @type {Analysed} */
  const { analysis, url, isPublic = false } = reply.value;
  /** @param {Span} span */
  async function revealInPage(span) {
    /** @type {ToPage} */
    const message = { type: "reveal", text: analysis.article.text, span };
    return "tabId" in subject && chrome.tabs.sendMessage(subject.tabId, message).catch(() => false);
  }
  const report = drawReport(analysis, { loadMap, origin, revealInPage });
  byId("report").replaceChildren(report);
  offerExport({ analysis, url, report });
  if (url) await showSiteControls(url, isPublic, () => analyse(subject));
}

byId("options").addEventListener("click", () => chrome.runtime.openOptionsPage());
findSubject().then(analyse);
