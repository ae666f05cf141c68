// The popup's settings for the site being read.

import { byId, field, html } from "../common/dom.js";
import { changeSettings, isAutomatic, loadSettings, rateSite, withItem } from "../common/settings.js";
import { findSite, originOf, originsOf, parseAddress, siteOf } from "../common/sites.js";
import { ratingOptions } from "../common/views.js";

/**
 * @param {string} url
 * @param {boolean} isPublic
 * @param {() => void} onRated
 */
export async function showSiteControls(url, isPublic, onRated) {
  if (!parseAddress(url)) return;
  const site = siteOf(url);
  const [settings, permitted] = await Promise.all([
    loadSettings(),
    chrome.permissions.contains({ origins: [originOf(url)] }),
  ]);
  byId("site-name").textContent = `On ${site}`;

  byId("site-auto-row").hidden = !isPublic;
  const auto = field("site-auto");
  auto.checked = permitted && isAutomatic(settings, url);
  auto.onchange = async () => {
    const on = auto.checked;
    // Asked first, while the click still counts, and not awaited: the browser's prompt can close the popup.
    const granted =
      on && chrome.permissions.request({ origins: permitted ? [originOf(url)] : originsOf(site) });
    await changeSettings(({ auto: mode, chosenSites, pausedSites }) => ({
      auto: on && mode === "none" ? "chosen" : mode,
      chosenSites: on && mode !== "all" ? withItem(chosenSites, site, true) : chosenSites,
      pausedSites: on
        ? pausedSites.filter((paused) => !findSite([paused], url))
        : withItem(pausedSites, site, true),
    }));
    auto.checked = await granted;
  };

  const rating = field("site-rating");
  const ratedSite = findSite(Object.keys(settings.ratings), url) ?? site;
  rating.replaceChildren(
    html("option", { value: "" }, "None"),
    ...ratingOptions(settings.ratings[ratedSite]),
  );
  rating.onchange = () => rateSite(ratedSite, rating.value).then(onRated);
  byId("site").hidden = false;
}
