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
 * Writes one element into `page`, pausing before each child element so that the caller can yield.
 * @param {Element} element
 * @param {{markup: string, textNodes: Text[], skipped: Set<Element>}} page
 * @returns {Generator<void>}
 */
function* writeElement(element, page) {
  let tag = element.localName;
  if (tag === "meta")
    page.markup += element.hasAttribute("itemprop") ? `<meta${attributeMarkup(element)}>` : "";
  if (tag === "meta" || SKIPPED_TAGS.has(tag) || page.skipped.has(element) || isEditable(element)) return;
  const style = getComputedStyle(element);
  // A body is only ever hidden while the page loads.
  if (element !== document.body && isHidden(element, style)) return;

  const inline = /^(inline|contents|ruby)/.test(style.display);
  if (tag === "slot" || !/^[a-z][a-z0-9]*$/.test(tag)) tag = style.display === "inline" ? "span" : "div";
  // CSS can put a span on a line of its own, and its words must not fuse with the next. A drop cap must.
  const gap = inline || (tag === "span" && element.textContent.length <= 2) ? "" : " ";
  page.markup += `${gap}<${tag}${attributeMarkup(element)}>`;
  if (VOID_TAGS.has(tag)) return;

  for (const child of FIELD_TAGS.has(tag) ? [] : renderedChildren(element)) {
    if (child instanceof Element) {
      yield;
      yield* writeElement(child, page);
    } else if (child instanceof Text) {
      if (!child.data.trim()) {
        page.markup += child.data && " ";
      } else if (isLegible(element, style, child.data)) {
        page.markup += escapeMarkup(child.data);
        page.textNodes.push(child);
      }
    }
  }
  page.markup += `</${tag}>${gap}`;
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
  const page = { markup: "", textNodes, skipped: new Set(others.map(({ root }) => root)) };
  const steps = document.designMode === "on" ? [].values() : writeElement(document.body, page);
  for (let pauseAt = performance.now() + SLICE_MS; !steps.next().done;) {
    if (performance.now() < pauseAt) continue;
    await yieldToPage();
    pauseAt = performance.now() + SLICE_MS;
  }
  return {
    html: `<!doctype html><html${attributeMarkup(document.documentElement)}><head>${headMarkup()}</head>${page.markup}</html>`,
    title: current?.headline.textContent.trim(),
    textNodes,
  };
}
