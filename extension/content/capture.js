// Writes the visible page as compact markup, from which the backend extracts the article.

const SKIPPED_TAGS = new Set(
  "script style noscript template svg canvas iframe object embed video audio link source".split(" "),
);
const VOID_TAGS = new Set("area br col hr img input meta wbr".split(" "));
// The backend learns that these exist, never what they hold.
const FIELD_TAGS = new Set(["textarea", "select", "output"]);
// aria-hidden is left out on purpose: consent dialogs set it on the article behind them.
const KEPT_ATTRIBUTES = new Set(
  `class id role lang itemprop itemtype itemscope datetime rel type href aria-modal
   data-testid data-component _msttexthash`.split(/\s+/),
);
const SLICE_MS = 10;

/** @typedef {Element | Text | string} Step what is still to be written; a string is markup already */

/** @param {string} text */
function escapeMarkup(text) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** @param {Element} element */
function attributeMarkup(element) {
  let markup = "";
  for (const name of element.getAttributeNames()) {
    const kept =
      KEPT_ATTRIBUTES.has(name) || (element.localName === "meta" && /^(name|property|content)$/.test(name));
    if (!kept) continue;
    const value = element.getAttribute(name) ?? "";
    // A link's query can hold a session token.
    markup += ` ${name}="${escapeMarkup(name === "href" ? value.replace(/\?.*/s, "") : value)}"`;
  }
  return markup;
}

function headMarkup() {
  let markup = `<title>${escapeMarkup(document.title)}</title>`;
  for (const meta of document.querySelectorAll("head meta[name], head meta[property], head meta[itemprop]")) {
    if (!/csrf|xsrf|token|nonce/i.test(meta.getAttribute("name") ?? ""))
      markup += `<meta${attributeMarkup(meta)}>`;
  }
  for (const link of document.querySelectorAll('link:is([rel="canonical"], [rel="next"], [rel="amphtml"])')) {
    markup += `<link${attributeMarkup(link)}>`;
  }
  for (const script of document.querySelectorAll('script[type="application/ld+json"]')) {
    // articleBody is text that the reader does not see.
    const json = script.textContent.replace(/("articleBody"\s*:\s*)"[^"\\]*(?:\\.[^"\\]*)*"/g, '$1""');
    markup += `<script type="application/ld+json">${json.replaceAll("<", "\\u003c")}</script>`;
  }
  return markup;
}

/**
 * Writes an element's start tag, and queues its contents and end tag.
 * @param {Element} element
 * @param {Step[]} steps a stack
 */
function openElement(element, steps) {
  let tag = element.localName;
  if (tag === "meta") return element.hasAttribute("itemprop") ? `<meta${attributeMarkup(element)}>` : "";
  if (SKIPPED_TAGS.has(tag) || isEditable(element)) return "";
  const style = getComputedStyle(element);
  const { display } = style;
  // A body is only ever hidden while the page loads.
  if (tag !== "body" && (display === "none" || isHidden(element, style))) return "";

  if (tag === "slot" || !/^[a-z][a-z0-9]*$/.test(tag)) tag = display === "inline" ? "span" : "div";
  // CSS can put a span on a line of its own, and its words must not fuse with the next. A drop cap must.
  const joins =
    /^(inline|contents|ruby)/.test(display) || (tag === "span" && element.textContent.length <= 2);
  const gap = joins ? "" : " ";
  if (!VOID_TAGS.has(tag)) steps.push(`</${tag}>${gap}`);
  for (const child of FIELD_TAGS.has(tag) ? [] : renderedChildren(element).reverse()) {
    if (child.nodeType === Node.ELEMENT_NODE) steps.push(/** @type {Element} */ (child));
    else if (child instanceof Text && !child.data.trim()) steps.push(child.data && " ");
    else if (child instanceof Text && isLegible(element, style, child.data)) steps.push(child);
  }
  return `${gap}<${tag}${attributeMarkup(element)}>`;
}

/** Lets the page run. Unlike a timer, a message is not slowed in a background tab. */
function yieldToPage() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/**
 * The page's markup and the text nodes behind it. `title` is given only when the page holds several
 * stories, because the metadata then describes the first.
 * @returns {Promise<{html: string, title: string | undefined, textNodes: Text[]}>}
 */
async function capturePage() {
  const { current, others } = storiesByAttention();
  /** @type {Text[]} */
  const textNodes = [];
  const skipped = new Set(others.map(({ root }) => root));
  /** @type {Step[]} */
  const steps = document.designMode === "on" ? [] : [document.body];
  let body = "";
  let pauseAt = performance.now() + SLICE_MS;
  for (let step; (step = steps.pop()) !== undefined;) {
    if (typeof step === "string") {
      body += step;
    } else if (step instanceof Text) {
      body += escapeMarkup(step.data);
      textNodes.push(step);
    } else if (!skipped.has(step)) {
      body += openElement(step, steps);
      if (performance.now() < pauseAt) continue;
      await yieldToPage();
      pauseAt = performance.now() + SLICE_MS;
    }
  }
  return {
    html: `<!doctype html><html${attributeMarkup(document.documentElement)}><head>${headMarkup()}</head>${body}</html>`,
    title: current?.headline.textContent.trim(),
    textNodes,
  };
}
