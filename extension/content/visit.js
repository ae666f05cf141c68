// One reading of one story. Whatever is shown belongs to the current visit, and goes when it ends.

function newVisit() {
  return {
    id: Math.random(),
    /** The reader asked for the analysis with a click. */
    invited: false,
    dismissed: false,
    /** The toolbar may be showing something for this visit. */
    announced: false,
    /** @type {Analysis | undefined} */
    analysis: undefined,
    /** @type {{id: number, textNodes: Text[]} | undefined} the only capture whose analysis is still wanted */
    capture: undefined,
    /** @type {Fingerprint | undefined} the text as it was when last sent */
    fingerprint: undefined,
  };
}

let visit = newVisit();
// A page that navigates by itself often keeps its first story's metadata.
let metadataIsStale = false;

/**
 * Null when the background is gone, as after the extension is updated.
 * @param {PageToBackground} message
 */
async function tellBackground(message) {
  return chrome.runtime?.id ? chrome.runtime.sendMessage(message).catch(() => null) : null;
}

function endVisit({ navigated = false } = {}) {
  metadataIsStale ||= navigated;
  if (visit.announced) tellBackground({ type: "page-left" });
  clearHighlights();
  closeLayer();
  visit = newVisit();
}

/** @returns {Promise<Capture | null>} */
async function captureVisit() {
  if (!document.body || document.contentType === "application/pdf") return null;
  const captured = visit;
  captured.fingerprint = takeFingerprint();
  // The publisher comes from the address bar, never from anything that the page says of itself.
  const url = new URL(location.href);
  url.username = url.password = url.hash = "";
  const { html, title, textNodes } = await capturePage();
  captured.capture = { id: Math.random(), textNodes };
  const headline = metadataIsStale
    ? document.querySelector("article h1, main h1")?.textContent.trim()
    : undefined;
  return { captureId: captured.capture.id, html, title: title ?? headline, url: url.href };
}

/**
 * False when the reply is for a page already left, or for a capture that a later one replaced.
 * @param {Presentation & {captureId: number}} reply
 */
function showAnalysis(reply) {
  if (visit.capture?.id !== reply.captureId) return false;
  visit.analysis = reply.analysis;
  visit.announced = true;
  if (visit.dismissed || !(visit.invited || reply.analysis.article.is_article)) {
    closeLayer();
    return true;
  }
  drawCard(reply, {
    onOpen: () => tellBackground({ type: "open-report" }),
    onDismiss() {
      visit.dismissed = true;
      clearHighlights();
    },
  });
  if (visit.invited) drawHighlights(reply, visit.capture.textNodes);
  return true;
}
