// Notices when there is something new to analyse: a navigation, late content, or the next story.

// After this many wake-ups a page counts as busy, and is looked at less and less often.
const QUIET_WAKEUPS = 60;
const SETTLE_MS = 30;
const BUSY_MS = 4000;
const LONGEST_RETRY_MS = 15_000;

const observer = new MutationObserver(onMutations);
let wakeups = 0;
let failures = 0;
let checkTimer = 0;
let checkFrame = 0;

/** @param {MutationRecord} record */
function movesProse({ type, target, addedNodes, removedNodes }) {
  return (type === "characterData" ? [target] : [...addedNodes, ...removedNodes]).some(
    (node) =>
      // A custom element may keep its text in a shadow root.
      node.nodeName.includes("-") ||
      (!/^(SCRIPT|STYLE)$/.test(node.nodeName) && (node.textContent ?? "").length >= PARAGRAPH_LENGTH),
  );
}

/** @param {MutationRecord[]} records */
function onMutations(records) {
  restoreLayer();
  wakeups++;
  if (wakeups > QUIET_WAKEUPS) {
    checkSoon(Math.min(BUSY_MS, SETTLE_MS * 2 ** (wakeups - QUIET_WAKEUPS)));
  } else if (records.some(movesProse)) {
    wakeups += 5;
    checkSoon(SETTLE_MS);
  }
}

/**
 * Frames come only when the tab is in view and its style sheets have loaded, and just after one the
 * styles are fresh, so reading them forces no work.
 * @param {number} delay
 */
function checkSoon(delay) {
  observer.disconnect();
  clearTimeout(checkTimer);
  cancelAnimationFrame(checkFrame);
  checkTimer = setTimeout(() => {
    checkFrame = requestAnimationFrame(() => yieldToPage().then(checkPage));
  }, delay);
}

async function checkPage() {
  const watched = isPublicPage();
  if (watched) observer.observe(document, { childList: true, characterData: true, subtree: true });
  restoreLayer();
  if (!mayBeArticle()) {
    if (visit.announced && !visit.invited) endVisit();
    return;
  }
  const before = visit.fingerprint;
  const now = takeFingerprint();
  if (before?.headline && before.headline !== now.headline) endVisit();
  else if (before?.longest === now.longest && Math.abs(now.size - before.size) <= before.size * 0.1) return;

  const asked = Object.assign(visit, { fingerprint: now, announced: true });
  /** @type {AutoResult | null} */
  const result = await tellBackground({ type: "article-found" });
  if (asked !== visit) return;
  failures = result === "retry" ? failures + 1 : 0;
  if (result === "retry") checkAfresh(Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures));
  else if (result === "paused" && visit.invited) removeCard();
  else if (result !== "done" && !visit.invited) {
    endVisit();
    visit.fingerprint = now;
  }
}

/**
 * Asks again even though the text is unchanged.
 * @param {number} delay
 */
function checkAfresh(delay) {
  visit.fingerprint = undefined;
  checkSoon(delay);
}

function startOver({ navigated = false } = {}) {
  endVisit({ navigated });
  wakeups = 0;
  checkSoon(0);
}

function watchPage() {
  let address = new URL(location.href);
  window.navigation.addEventListener("currententrychange", ({ navigationType }) => {
    const { pathname, search, hash } = address;
    address = new URL(location.href);
    // Pages rewrite their query to drop tracking parameters, and their fragment to follow the scroll.
    const newQuery = search !== address.search && navigationType !== "replace";
    const newRoute = hash !== address.hash && /[!/]/.test(hash + address.hash);
    if (pathname === address.pathname && !newQuery && !newRoute) return;
    startOver({ navigated: true });
  });
  addEventListener("pageshow", ({ persisted }) => persisted && startOver());
  addEventListener("scrollend", () => visit.fingerprint && checkSoon(0), { capture: true, passive: true });
  addEventListener(
    "click",
    // Answering a consent dialog or logging in often reveals the article by style alone.
    () =>
      ["consent_wall", "paywall"].includes(visit.analysis?.credibility.obstacle ?? "") && checkAfresh(300),
    { capture: true, passive: true },
  );
  checkSoon(0);
}
