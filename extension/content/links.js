// Marks links to unreliable and satire publishers, when the reader has turned that on.

const LINK_BATCH = 500;
const LINK_SETTLE_MS = 200;
const LINK_RETRY_MS = 15_000;
const LINK_MARK_CSS = `
  :host { all: initial !important; display: inline-block !important; margin-inline-start: 6px !important; vertical-align: middle !important; }
  span { padding: 1px 7px; border-radius: 9px; font: 600 11px/16px system-ui, sans-serif; color: #fff; white-space: nowrap; }
  .unreliable { background: #b3232a; }
  .unreliable::before { content: "▲ " / ""; }
  .satire { background: #6d3fc0; }
  .satire::before { content: "◆ " / ""; }`;

/** @type {AbortController | undefined} */
let marking;

/**
 * Where a link leads, without its query; null for links within this site. Search engines and social
 * sites wrap the destination in an address of their own, from which it can be read.
 * @param {HTMLAnchorElement} link
 */
function destinationOf(link) {
  let url = URL.parse(link.href);
  if (
    url &&
    /\.google\.[a-z.]+\/url$|duckduckgo\.com\/l\/$|facebook\.com\/l\.php$|^out\.reddit\.com\//.test(
      url.host + url.pathname,
    )
  ) {
    url =
      ["q", "url", "uddg", "u"].map((name) => URL.parse(url?.searchParams.get(name) ?? "")).find(Boolean) ??
      null;
  }
  return url && /^https?:$/.test(url.protocol) && url.hostname !== location.hostname
    ? url.origin + url.pathname
    : null;
}

/** @param {LinkMark} mark */
function buildLinkMark({ label, detail, rating }) {
  const host = build("span", { "data-text-forensics-link": "" });
  const chip = build("span", { class: rating, title: `Text Forensics: ${detail}` }, new Text(label));
  fillShadow(host, LINK_MARK_CSS, chip);
  return host;
}

/** @param {AbortSignal} signal */
function markLinks(signal) {
  /** @type {Map<string, LinkMark | null>} */
  const known = new Map();
  /** @type {Set<HTMLAnchorElement>} */
  const waiting = new Set();
  let timer = 0;

  /** @param {Node} node */
  function collect(node) {
    if (node instanceof HTMLAnchorElement) waiting.add(node);
    if (node instanceof Element) for (const link of node.querySelectorAll("a")) waiting.add(link);
    if (waiting.size) timer ||= setTimeout(flush, LINK_SETTLE_MS);
  }

  async function flush() {
    const links = [...waiting].filter(
      (link) => link.isConnected && !link.isContentEditable && link.textContent.trim(),
    );
    waiting.clear();
    const urls = [...new Set(links.flatMap((link) => destinationOf(link) ?? []))].filter(
      (url) => !known.has(url),
    );
    for (let start = 0; start < urls.length; start += LINK_BATCH) {
      const batch = urls.slice(start, start + LINK_BATCH);
      /** @type {(LinkMark | null)[] | null} */
      const marks = await tellBackground({ type: "rate-links", urls: batch });
      if (signal.aborted) return;
      if (!marks) {
        for (const link of links) waiting.add(link);
        timer = setTimeout(flush, LINK_RETRY_MS);
        return;
      }
      batch.forEach((url, index) => known.set(url, marks[index] ?? null));
    }
    for (const link of links) {
      // Endless lists reuse a link for another address.
      link.querySelector("[data-text-forensics-link]")?.remove();
      const mark = known.get(destinationOf(link) ?? "");
      if (mark) (link.querySelector("h1, h2, h3, h4") ?? link).append(buildLinkMark(mark));
    }
    timer = waiting.size ? setTimeout(flush, LINK_SETTLE_MS) : 0;
  }

  const links = new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records)
      (type === "attributes" ? [target] : [...addedNodes]).forEach(collect);
  });
  links.observe(document, { childList: true, subtree: true, attributeFilter: ["href"] });
  collect(document.documentElement);
  signal.addEventListener("abort", () => {
    links.disconnect();
    clearTimeout(timer);
    for (const mark of document.querySelectorAll("[data-text-forensics-link]")) mark.remove();
  });
}

/** @param {boolean} wanted */
function setLinkMarks(wanted) {
  marking?.abort();
  if (!wanted || !isPublicPage()) return;
  marking = new AbortController();
  markLinks(marking.signal);
}
