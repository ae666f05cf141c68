// The badges in the corner of the page.
//
// The page must not learn the verdict. So the shadow root is closed, the card has one size whatever it
// says, and its words are drawn by CSS from attributes, where `window.find` does not reach.

/** @type {{host: HTMLElement, layer: HTMLElement} | undefined} */
let overlay;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
function build(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Gives the host a closed shadow tree. Unlike a style element, an adopted sheet passes any page's CSP.
 * @param {HTMLElement} host
 * @param {string} css
 * @param {HTMLElement} content
 */
function fillShadow(host, css, content) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const root = host.attachShadow({ mode: "closed" });
  root.adoptedStyleSheets = [sheet];
  root.append(content);
}

/** @type {(className: string, text: string) => HTMLElement} */
const words = (className, text) => build("span", { class: className, "data-words": text });

/** The page's own scheme, which need not be the system's, judged by the colour of its text. */
function pageColourScheme() {
  const { color } = getComputedStyle(document.querySelector("article p, main p") ?? document.body);
  const channels = /^rgba?\((\d+), (\d+), (\d+)/.exec(color)?.slice(1).map(Number);
  if (!channels) return "light dark";
  return Math.min(...channels) > 140 ? "dark" : "light";
}

/**
 * The layer that holds the card and the explanations of highlights.
 * @param {string} css
 */
function openLayer(css) {
  if (!overlay) {
    // One is left behind when the extension is updated under an open page.
    document.querySelector("html > [data-text-forensics]")?.remove();
    const host = build("div", { "data-text-forensics": "" });
    // As a popover it is in the top layer, above any z-index and outside any transform.
    const layer = build("aside", {
      class: "layer",
      popover: "manual",
      "aria-label": "Text Forensics",
      lang: "en",
    });
    fillShadow(host, css, layer);
    overlay = { host, layer };
  }
  overlay.layer.style.colorScheme = pageColourScheme();
  restoreLayer();
  return overlay.layer;
}

/** Frameworks that own the whole document remove nodes they did not make. */
function restoreLayer() {
  if (!overlay || overlay.host.isConnected || !chrome.runtime?.id) return;
  document.documentElement.append(overlay.host);
  overlay.layer.showPopover();
}

function closeLayer() {
  overlay?.host.remove();
  overlay = undefined;
}

function removeCard() {
  overlay?.layer.querySelector(".card")?.remove();
}

/**
 * Shows as many badges as fit whole, and counts the rest. Widths depend on the system's font.
 * @param {HTMLElement} row already on the page
 * @param {Badge[]} badges
 * @returns {string[]} what to read aloud: the words shown, which voice control needs, then those left out
 */
function fillWithChips(row, badges) {
  const chips = badges.map(({ label, level }) =>
    build("span", { class: `chip ${level}` }, build("span", { class: "shape" }), words("text", label)),
  );
  let shown = chips.length;
  let more = shown ? [] : ["See why"];
  const draw = () =>
    row.replaceChildren(...chips.slice(0, shown), ...more.map((text) => words("more", text)));
  for (draw(); shown > 1 && row.scrollWidth > row.clientWidth; draw()) {
    shown--;
    more = [`+${chips.length - shown}`];
  }
  const labels = badges.map(({ label }) => label);
  return [...labels.slice(0, shown), ...more, ...labels.slice(shown)];
}

/**
 * @param {Presentation} presentation
 * @param {{onOpen: () => void, onDismiss: () => void}} actions
 */
function drawCard({ analysis, settings, css }, { onOpen, onDismiss }) {
  removeCard();
  const [first, ...others] = analysis.badges.filter(({ kind }) => !settings.hiddenBadges.includes(kind));
  if (!first) return;
  const own = analysis.publisher?.reader_rating;
  if (own) others.unshift({ kind: "publisher", label: `Your rating: ${own}`, level: "neutral", detail: "" });
  const row = build("span", { class: "chips" });
  const open = build(
    "button",
    { class: "open", title: `${first.detail}\n${analysis.credibility.caveat}` },
    build("span", { class: "shape" }),
    words("headline", first.label),
    row,
  );
  const close = build("button", { class: "close", "aria-label": "Dismiss", "data-words": "×" });
  const card = build("div", { class: `card ${first.level}` }, open, close);

  const dismiss = () => {
    card.remove();
    onDismiss();
  };
  open.addEventListener("click", onOpen);
  close.addEventListener("click", dismiss);
  card.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
  openLayer(css).prepend(card);
  const spoken = [first.label, ...fillWithChips(row, others), "Open the analysis"];
  open.setAttribute("aria-label", spoken.join(". "));
}
