// The cheap check before anything is sent without a click. The backend's `is_article` has the last word.

const PRIVATE_APP_HOST = new RegExp(
  [
    /^(e?mail|webmail|outlook|owa|inbox|intranet|calendar|drive|docs|chat|app)\d*\.[^.]+\./,
    /(^|\.)(mail|keep|sites|meet|gemini|notebooklm)\.(google|yahoo|zoho|aol)\./,
    /(^|\.)(office|office365|live|sharepoint|icloud|fastmail|tuta|hey|dropbox|box|slack|discord|whatsapp)\.com$/,
    /(^|\.)(evernote|quip|overleaf|messenger|chatgpt|notion)\.com$/,
    /(^|\.)(cloud\.microsoft|proton\.me|notion\.so|coda\.io|atlassian\.net|claude\.ai|web\.telegram\.org)$/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const PRIVATE_APP_PATH = /^\/(owa|mail|webmail|roundcube|wp-admin|apps\/(mail|files|notes))(\/|$)/i;
const SIBLING_PROSE = 400;
const SCATTERED_PROSE = 5000;

/** False in private windows, on IP addresses and private host names, and in mail and document apps. */
function isPublicPage() {
  const host = location.hostname.replace(/\.$/, "");
  const topLevel = /\.([a-z][a-z0-9-]+)$/.exec(host)?.[1];
  return (
    // `chrome` is absent where the benchmarks run this file in the page's own world.
    !globalThis.chrome?.extension?.inIncognitoContext &&
    topLevel !== undefined &&
    new RegExp(`\\s${topLevel}\\s`).test(TOP_LEVEL_DOMAINS) &&
    !PRIVATE_APP_HOST.test(host) &&
    !PRIVATE_APP_PATH.test(location.pathname)
  );
}

function declaresArticle() {
  const linkedData = [...document.querySelectorAll('script[type="application/ld+json"]')];
  return (
    document.head?.querySelector('meta[property="og:type"][content="article" i]') != null ||
    linkedData.some((script) => /(Article|BlogPosting)"/.test(script.textContent)) ||
    document.querySelector('[itemtype$="Article"], [itemtype$="BlogPosting"]') !== null
  );
}

/**
 * Whether paragraphs follow one another as in an article, and not one to a card as in a listing.
 * @param {ParentNode} root
 */
function hasRunningText(root) {
  const byParent = new Map();
  let total = 0;
  for (const paragraph of root.querySelectorAll("p")) {
    const { length } = paragraph.textContent.trim();
    if (length < PARAGRAPH_LENGTH) continue;
    const siblings = (byParent.get(paragraph.parentNode) ?? 0) + length;
    byParent.set(paragraph.parentNode, siblings);
    total += length;
    if (siblings >= SIBLING_PROSE || total >= SCATTERED_PROSE) return true;
  }
  // Older sites separate paragraphs with line breaks.
  return root.querySelectorAll("br").length >= 20;
}

/** The open shadow roots near the top of the page, where an article component would be. */
function mainShadowRoots() {
  const hosts = document.querySelectorAll("body > *, body > * > *, body > * > * > *, main > *, article > *");
  return [...hosts].flatMap((host) => host.shadowRoot ?? []);
}

function mayBeArticle() {
  const isFrontPage = location.pathname === "/" && !location.search && !/^#[!/]/.test(location.hash);
  if (isFrontPage || !document.body || !isPublicPage()) return false;
  return declaresArticle() || hasRunningText(document) || mainShadowRoots().some(hasRunningText);
}
