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

// A story's address has a number or a slug of three words.
const STORY_ADDRESS = /\d{3}|[-_+]\w+[-_+]/;
const STORY_QUERY = /=(\d+|\w+-\w+-[\w-]+)(&|$)/;
// Signs of something else, heeded only when the page does not say that it is an article.
const SECTION_PATH = /\/(news|blog|articles|posts|stories|latest|archives?)\/?$/i;
const OTHER_PATH =
  /\/(categor(y|ies)|tags?|topics?|authors?|page|search|products?|collections?|shop|services|solutions|pricing|docs?|documentation|reference|api|manual|forums?|threads?|t|questions|comments|log-?in|sign-?(in|up)|register|account)(\/|\.\w+$|$)/i;
const OTHER_HOST = /^(docs?|forums?|community|discuss|shop|store|support|help|login|accounts?)\./;
const OTHER_TYPE = /\b(Product|DiscussionForumPosting|QAPage|CollectionPage)"/;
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

/** The schema.org types that the page claims, each followed by a quotation mark. */
function schemaTypes() {
  const scripts = [...document.querySelectorAll('script[type="application/ld+json"]')];
  const items = [...document.querySelectorAll("[itemtype]")];
  return [
    ...scripts.flatMap((script) => script.textContent.match(/"@type"\s*:\s*(\[[^\]]*|"[^"]*")/g) ?? []),
    ...items.map((item) => `${item.getAttribute("itemtype")}"`),
  ].join();
}

/**
 * Whether paragraphs follow one another as in an article, and not one to a card as in a listing.
 * @param {ParentNode} root
 * @param {boolean} namesStory with a story's address, less text is enough
 */
function hasRunningText(root, namesStory) {
  const byParent = new Map();
  let total = 0;
  for (const paragraph of root.querySelectorAll("p")) {
    const { length } = paragraph.textContent.trim();
    if (length < PARAGRAPH_LENGTH) continue;
    const siblings = (byParent.get(paragraph.parentNode) ?? 0) + length;
    byParent.set(paragraph.parentNode, siblings);
    total += length;
    if (siblings >= (namesStory ? 240 : 500) || total >= SCATTERED_PROSE) return true;
  }
  // Older sites separate paragraphs with line breaks.
  return namesStory && root.querySelectorAll("br").length >= 20;
}

function mayBeArticle() {
  const { hostname, pathname, search, hash } = location;
  const route = pathname + (/^#[!/]/.test(hash) ? hash : "");
  const isFrontPage = route === "/" && !STORY_QUERY.test(search);
  if (isFrontPage || !document.body || !isPublicPage()) return false;

  const types = schemaTypes();
  const openGraph = document.querySelector('meta[property="og:type"]')?.getAttribute("content") ?? "";
  const namesStory = STORY_ADDRESS.test(route + search);
  if (/(Article|BlogPosting)"/.test(types) || (namesStory && /^article$/i.test(openGraph))) return true;

  const isSection = !namesStory && SECTION_PATH.test(route);
  if (isSection || OTHER_PATH.test(route) || OTHER_HOST.test(hostname)) return false;
  if (OTHER_TYPE.test(types) || openGraph.startsWith("product")) return false;
  return (
    hasRunningText(document, namesStory) || mainShadowRoots().some((root) => hasRunningText(root, namesStory))
  );
}
