// Finds spans of the analysed text in the live page, by quote and context. The backend tidies spacing,
// quotation marks and dashes, so both sides are compared by their letters, digits and emoji alone.

const CONTEXT_LENGTH = 48;
// A quote shorter than this could be anywhere, so some of its context must match too.
const DISTINCTIVE_LENGTH = 20;
const MIN_CONTEXT = 4;

/** @type {RegExp | undefined} built on first use: as a literal it would slow every page's load */
let ignored;

/** @param {string} text */
function fold(text) {
  ignored ??= new RegExp("[^\\p{L}\\p{N}\\p{Extended_Pictographic}]+", "gu");
  return text.normalize("NFKD").replace(ignored, "").toLowerCase();
}

/**
 * How many characters agree, stepping outwards from a position in each string.
 * @type {(a: string, inA: number, b: string, inB: number, step: 1 | -1) => number}
 */
function agreement(a, inA, b, inB, step) {
  let count = 0;
  while (a[inA + count * step] && a[inA + count * step] === b[inB + count * step]) count++;
  return count;
}

/**
 * Where the quote best fits its context, or -1. All four strings are folded.
 * @type {(page: string, before: string, quote: string, after: string) => number}
 */
function locate(page, before, quote, after) {
  const exact = page.indexOf(before + quote + after);
  if (exact >= 0) return exact + before.length;
  let best = -1;
  let bestScore = quote.length >= DISTINCTIVE_LENGTH ? -1 : MIN_CONTEXT - 1;
  for (let at = page.indexOf(quote); at >= 0; at = page.indexOf(quote, at + 1)) {
    const score =
      agreement(page, at - 1, before, before.length - 1, -1) +
      agreement(page, at + quote.length, after, 0, 1);
    if (score > bestScore) [best, bestScore] = [at, score];
  }
  return best;
}

/**
 * The quote's start and end in the folded page.
 * @type {(page: string, before: string, quote: string, after: string) => [number, number] | null}
 */
function locateSpan(page, before, quote, after) {
  const start = quote ? locate(page, before, quote, after) : -1;
  if (start >= 0) return [start, start + quote.length];
  if (quote.length < 2 * DISTINCTIVE_LENGTH) return null;
  // The extractor dropped something in the middle, such as a share button or a stock ticker.
  const edge = DISTINCTIVE_LENGTH;
  const head = locate(page, before, quote.slice(0, edge), quote.slice(edge));
  const tail = page.indexOf(quote.slice(-edge), head + edge);
  return head >= 0 && tail >= 0 && tail - head < 2 * quote.length + 200 ? [head, tail + edge] : null;
}

/**
 * The bounds, in the node's own text, of the character that gives its folded text's `index`th unit.
 * @type {(node: Text, index: number) => [number, number]}
 */
function unfold(node, index) {
  let offset = 0;
  let folded = 0;
  for (const character of node.data) {
    folded += character < "\x80" ? Number(/[a-z0-9]/i.test(character)) : fold(character).length;
    if (folded > index) return [offset, offset + character.length];
    offset += character.length;
  }
  return [offset, offset];
}

/**
 * @param {Text[]} textNodes the page's visible text, in order
 * @param {string} text the analysed text
 * @returns {(span: Span) => Range | null}
 */
function createAnchorer(textNodes, text) {
  // Spans count code points, and JavaScript strings do not.
  const points = [...text];
  const slice = (/** @type {number} */ start, /** @type {number} */ end) =>
    points.slice(Math.max(0, start), end).join("");
  let page = "";
  const starts = textNodes.map((node) => {
    const start = page.length;
    page += fold(node.data);
    return start;
  });

  /** @param {number} index */
  function characterAt(index) {
    const position = starts.findLastIndex((start) => start <= index);
    const node = textNodes[position];
    return { node, bounds: unfold(node, index - starts[position]) };
  }

  return ({ start, end }) => {
    const quote = slice(start, end);
    const before = fold(slice(start - CONTEXT_LENGTH, start));
    const found = locateSpan(page, before, fold(quote), fold(slice(end, end + CONTEXT_LENGTH)));
    if (!found) return null;
    const first = characterAt(found[0]);
    const last = characterAt(found[1] - 1);
    // Take back the opening and closing punctuation that folding dropped.
    const opening =
      /^\p{P}/u.test(quote) && /\p{P}*$/u.exec(first.node.data.slice(0, first.bounds[0]).slice(-3));
    const closing = /\p{P}$/u.test(quote) && /^[\p{P}\p{M}]*/u.exec(last.node.data.slice(last.bounds[1]));
    const range = new Range();
    range.setStart(first.node, first.bounds[0] - (opening ? opening[0].length : 0));
    range.setEnd(last.node, last.bounds[1] + (closing ? closing[0].length : 0));
    return range.collapsed ? null : range;
  };
}
