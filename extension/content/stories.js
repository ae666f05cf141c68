// Finds the story being read, also on a page that holds several, as with infinite scroll.

const STORY_LENGTH = 600;
const PARAGRAPH_LENGTH = 80;

/**
 * Characters in paragraphs of running text. It reads no styles, so it never forces a layout.
 * @param {ParentNode} root
 */
function proseLength(root) {
  let total = 0;
  for (const paragraph of root.querySelectorAll("p")) {
    const { length } = paragraph.textContent.trim();
    if (length >= PARAGRAPH_LENGTH) total += length;
  }
  return total;
}

/** @returns {Story[]} each headline that has running text of its own, with the block that holds both */
function findStories() {
  const articles = new Set();
  const headlines = [...document.querySelectorAll("h1")].filter((headline) => {
    // Later h1s in one `article` are its subheadings.
    const article = headline.closest("article") ?? headline;
    return !articles.has(article) && articles.add(article);
  });
  // More than this is a listing.
  if (headlines.length < 2 || headlines.length > 30) return [];
  return headlines
    .map((headline) => {
      /** @type {Element} */
      let root = headline;
      const holdsAnother = (/** @type {Element} */ block) =>
        headlines.some((other) => other !== headline && block.contains(other));
      while (root.parentElement && !holdsAnother(root.parentElement)) root = root.parentElement;
      return { headline, root };
    })
    .filter(({ root }) => proseLength(root) >= STORY_LENGTH);
}

/** @returns {{current: Story | undefined, others: Story[]}} both empty on a page of one story */
function storiesByAttention() {
  const found = findStories();
  const stories = found.length < 2 ? [] : found.filter(({ root }) => root.checkVisibility());
  if (stories.length < 2) return { current: undefined, others: [] };
  const eyeLine = innerHeight * 0.4;
  const current = stories.findLast(({ root }) => root.getBoundingClientRect().top <= eyeLine) ?? stories[0];
  return { current, others: stories.filter((story) => story !== current) };
}

/** The open shadow roots near the top of the page, where an article component would be. */
function mainShadowRoots() {
  const hosts = document.querySelectorAll("body > *, body > * > *, body > * > * > *, main > *, article > *");
  return [...hosts].flatMap((host) => host.shadowRoot ?? []);
}

/** @typedef {{headline: string, longest: string, size: number}} Fingerprint */

/** @returns {Fingerprint} enough of the current story to tell when it has changed */
function takeFingerprint() {
  const { current } = storiesByAttention();
  const paragraphs = (current ? [current.root] : [document, ...mainShadowRoots()])
    .flatMap((root) => [...root.querySelectorAll("p")])
    .map((paragraph) => paragraph.textContent);
  return {
    headline: (current?.headline ?? document.querySelector("h1"))?.textContent ?? "",
    longest: paragraphs.reduce((longest, text) => (text.length > longest.length ? text : longest), ""),
    size: paragraphs.reduce((size, text) => size + text.length, 0),
  };
}
