// The toolbar badge: the one place where a page cannot forge or hide the verdict.

/** @type {Record<Verdict, string>} */
const MARKS = {
  likely_valid: "○",
  unclear: "?",
  likely_misinformation: "!",
  satire: "SAT",
  not_assessed: "–",
};
/** @type {Record<Level, string>} */
const COLOURS = { neutral: "#586074", info: "#3b4fc4", caution: "#9a5b00", warning: "#c0262d" };

/**
 * @param {number} tabId
 * @param {string} text
 * @param {string} summary
 * @param {Level} level
 */
async function setToolbar(tabId, text, summary, level) {
  await Promise.all([
    chrome.action.setBadgeBackgroundColor({ tabId, color: COLOURS[level] }),
    chrome.action.setBadgeTextColor({ tabId, color: "#ffffff" }),
    chrome.action.setTitle({ tabId, title: `Text Forensics: ${summary}` }),
    chrome.action.setBadgeText({ tabId, text }),
  ]);
}

/** @param {number} tabId */
export const clearToolbar = (tabId) => setToolbar(tabId, "", "analyse this page", "neutral");

/** @type {(tabId: number, problem: ProblemText) => Promise<void>} */
export const showProblemOnToolbar = (tabId, { title, passing }) =>
  setToolbar(tabId, passing ? "off" : "", title, "neutral");

/**
 * @param {number} tabId
 * @param {Analysis} analysis
 * @param {boolean} invited the reader asked for the analysis with a click
 */
export function showVerdictOnToolbar(tabId, { article, badges, credibility }, invited) {
  const shown = badges.filter(({ kind }) => kind === "credibility" || kind === "publisher");
  const flagged = shown.some(
    ({ kind, level }) => kind === "publisher" && ["caution", "warning"].includes(level),
  );
  if (!article.is_article && !invited && !flagged) return clearToolbar(tabId);
  const mark = MARKS[credibility.verdict];
  const speaksForItself = ["likely_misinformation", "satire"].includes(credibility.verdict);
  const summary = shown.map(({ label }) => label).join(" · ");
  return setToolbar(tabId, flagged && !speaksForItself ? `${mark}!` : mark, summary, shown[0].level);
}
