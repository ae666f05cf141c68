// The main job: capture a tab, ask the server, and show the answer on the page and the toolbar.

import { Problem, toReply } from "../common/problems.js";
import { connect, serverOrigin } from "../common/server.js";
import { isAutomatic, loadSettings } from "../common/settings.js";
import { findSite, LOOPBACK } from "../common/sites.js";
import { accessTo } from "./access.js";
import { ensureScripts, overlayCss, pageStatus, tellPage } from "./scripts.js";
import { showProblemOnToolbar, showVerdictOnToolbar } from "./toolbar.js";

const TIMEOUT_MS = 10_000;

export async function connectToServer() {
  const [{ port }, permitted] = await Promise.all([
    loadSettings(),
    chrome.permissions.contains({ origins: [LOOPBACK] }),
  ]);
  if (!permitted) throw Problem.blocked();
  return connect(serverOrigin(port), {
    timeoutMs: TIMEOUT_MS,
    version: chrome.runtime.getManifest().version,
  });
}

/**
 * @param {number} tabId
 * @param {{byReader: boolean}} trigger
 * @returns {Promise<Analysed>}
 */
export async function analyseTab(tabId, { byReader }) {
  const { visitId, invited, isPublic } = await ensureScripts(tabId, byReader);
  try {
    const [server, settings, css] = await Promise.all([connectToServer(), loadSettings(), overlayCss()]);
    /** @type {Capture | null} */
    const capture = await tellPage(tabId, { type: "capture" });
    if (!capture) throw Problem.unreadable();
    const { captureId, html, title } = capture;
    const url = capture.url.startsWith("http") ? capture.url : undefined;
    const ratedSite = url && findSite(Object.keys(settings.ratings), url);
    const reader_rating = ratedSite ? settings.ratings[ratedSite] : undefined;
    const analysis = await server.analyse({ html, title, url, reader_rating });

    const shown = await tellPage(tabId, { type: "show", captureId, analysis, settings, css });
    if (shown) await showVerdictOnToolbar(tabId, analysis, invited);
    else if ((await pageStatus(tabId))?.visitId !== visitId) throw Problem.pageChanged();
    return { analysis, url, isPublic };
  } catch (error) {
    const status = await pageStatus(tabId);
    if (error instanceof Problem && status?.visitId === visitId && !status.judged) {
      await showProblemOnToolbar(tabId, error.text);
    }
    throw error;
  }
}

/**
 * @param {import("./access.js").PageTab} tab
 * @returns {Promise<AutoResult>}
 */
export async function analyseByItself(tab) {
  const settings = await loadSettings();
  const access = await accessTo(tab, settings);
  if (access !== "allowed") return access;
  if (!isAutomatic(settings, tab.url ?? "")) return "not-allowed";
  const reply = await toReply(analyseTab(tab.id, { byReader: false }));
  return "problem" in reply && reply.problem.passing ? "retry" : "done";
}
