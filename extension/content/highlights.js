// Evidence in place. Highlights leave the DOM as it is, but a page can read their ranges, so they are
// drawn only after the reader's click.

const FOCUS_HIGHLIGHT = "text-forensics-focus";

/** @type {AbortController | undefined} */
let highlighting;

/**
 * Splits a finding at its line breaks, so that an advert between two paragraphs is not highlighted.
 * @param {Finding} finding
 * @param {string} text
 */
function byParagraph(finding, text) {
  let start = finding.start;
  const paragraphs = [...text].slice(start, finding.end).join("").split("\n");
  return paragraphs.map((paragraph) => {
    const part = { ...finding, start, end: start + [...paragraph].length };
    start = part.end + 1;
    return part;
  });
}

/**
 * The findings of each kind, in the order of highlights.css.
 * @param {Analysis} analysis
 * @returns {Record<string, Finding[]>}
 */
function evidenceByKind({ article, credibility, persuasion, claims, tone }) {
  return {
    passages: credibility.passages.flatMap((passage) => byParagraph(passage, article.text)),
    persuasion: persuasion?.passages ?? [],
    claims: claims ?? [],
    words: tone?.words ?? [],
  };
}

function clearHighlights() {
  highlighting?.abort();
  CSS.highlights.delete(FOCUS_HIGHLIGHT);
}

/**
 * @param {Presentation} presentation
 * @param {Text[]} textNodes
 */
async function drawHighlights({ analysis, settings, css }, textNodes) {
  highlighting?.abort();
  highlighting = new AbortController();
  const { signal } = highlighting;
  const anchor = createAnchorer(textNodes, analysis.article.text);
  /** @type {{range: Range, finding: Finding}[]} */
  const marks = [];
  explainOnHover(marks, openLayer(css), signal);

  for (const [index, [kind, findings]] of Object.entries(evidenceByKind(analysis)).entries()) {
    const name = `text-forensics-${index}`;
    const highlight = new Highlight();
    for (const [count, finding] of settings.hiddenHighlights.includes(kind) ? [] : findings.entries()) {
      if (count % 50 === 0) await yieldToPage();
      const range = anchor(finding);
      if (!range) continue;
      highlight.add(range);
      marks.push({ range, finding });
    }
    if (signal.aborted) return;
    CSS.highlights.set(name, highlight);
    signal.addEventListener("abort", () => CSS.highlights.delete(name));
  }
}

/**
 * @param {{range: Range, finding: Finding}[]} marks
 * @param {HTMLElement} layer
 * @param {AbortSignal} signal
 */
function explainOnHover(marks, layer, signal) {
  const tip = build("div", { class: "tip", role: "tooltip" });
  const hide = () => tip.remove();

  /** @param {MouseEvent} event */
  function explain(event) {
    const { clientX: x, clientY: y } = event;
    const target = event.composedPath()[0];
    const covers = (/** @type {DOMRect} */ box) =>
      x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    const under = marks.filter(
      ({ range }) =>
        target instanceof Node && range.intersectsNode(target) && [...range.getClientRects()].some(covers),
    );
    if (!event.isTrusted || !under.length) return hide();
    tip.replaceChildren(
      ...under.flatMap(({ finding: { label, detail, quoted } }) => [
        words("label", quoted ? `${label} (quoted)` : label),
        words("detail", detail),
      ]),
    );
    layer.append(tip);
    const fitsBelow = y + 20 + tip.offsetHeight < innerHeight;
    tip.style.left = `${Math.max(8, Math.min(x - 16, innerWidth - tip.offsetWidth - 24))}px`;
    tip.style.top = `${fitsBelow ? y + 20 : y - 14 - tip.offsetHeight}px`;
  }

  const options = { signal, passive: true, capture: true };
  addEventListener("mousemove", explain, options);
  addEventListener("scroll", hide, options);
  addEventListener("keydown", hide, options);
  signal.addEventListener("abort", hide);
}

/**
 * Scrolls to a span and marks it. False when it is no longer on the page.
 * @param {string} text
 * @param {Span} span
 */
async function revealSpan(text, span) {
  const range = createAnchorer((await capturePage()).textNodes, text)(span);
  if (!range) return false;
  CSS.highlights.set(FOCUS_HIGHLIGHT, new Highlight(range));
  // The first call moves any scrolling panel; the second finds the sentence in a long block.
  range.startContainer.parentElement?.scrollIntoView({ block: "center", behavior: "instant" });
  scrollBy({ top: range.getBoundingClientRect().top - innerHeight / 3, behavior: "instant" });
  return true;
}
