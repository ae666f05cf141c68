// The options page. Each control changes the stored settings, and the page is redrawn from them.

import { byId, field, html } from "../common/dom.js";
import { changeSettings, loadSettings, rateSite, withItem } from "../common/settings.js";
import { ALL_SITES, originsOf, parseAddress, siteOf } from "../common/sites.js";
import { ratingOptions } from "../common/views.js";
import { requestAccess, showSetup } from "./setup.js";

const SITE_LISTS = /** @type {const} */ (["chosenSites", "pausedSites"]);
const HIDDEN_LISTS = /** @type {const} */ (["hiddenBadges", "hiddenHighlights"]);

const inputsIn = (/** @type {string} */ id) => byId(id).querySelectorAll("input");

/** @type {(list: (typeof SITE_LISTS | typeof HIDDEN_LISTS)[number], item: string, present: boolean) => Promise<void>} */
const setListed = (list, item, present) =>
  changeSettings((settings) => ({ [list]: withItem(settings[list], item, present) }));

/**
 * @param {string} formId
 * @param {[site: string, text: string][]} entries
 * @param {(site: string) => void} remove
 */
function drawSites(formId, entries, remove) {
  const rows = entries.map(([site, text]) => {
    const onclick = () => {
      inputsIn(formId)[0].focus();
      remove(site);
    };
    return html(
      "li",
      {},
      text,
      html(
        "button",
        { class: "button quiet", type: "button", "aria-label": `Remove ${site}`, onclick },
        "Remove",
      ),
    );
  });
  byId(formId)
    .querySelector("ul")
    ?.replaceChildren(...rows);
}

async function draw() {
  const settings = await loadSettings();
  for (const radio of inputsIn("auto")) radio.checked = radio.value === settings.auto;
  byId("chosenSites").hidden = settings.auto !== "chosen";
  field("markLinks").checked = settings.markLinks;
  for (const list of HIDDEN_LISTS) {
    for (const box of inputsIn(list)) box.checked = !settings[list].includes(box.value);
  }
  for (const list of SITE_LISTS) {
    drawSites(
      list,
      settings[list].map((site) => [site, site]),
      (site) => setListed(list, site, false),
    );
  }
  drawSites(
    "ratings",
    Object.entries(settings.ratings).map(([site, rating]) => [site, `${site}: ${rating}`]),
    (site) => rateSite(site, ""),
  );
}

/**
 * @param {string} formId
 * @param {(site: string) => void} add
 */
function onSiteEntered(formId, add) {
  const [input] = inputsIn(formId);
  input.addEventListener("input", () => {
    input.setCustomValidity(
      parseAddress(input.value) ? "" : "Enter one site's address, such as example.com.",
    );
  });
  byId(formId).addEventListener("submit", (event) => {
    event.preventDefault();
    const address = parseAddress(input.value);
    if (address) add(siteOf(address));
    input.value = "";
  });
}

for (const radio of inputsIn("auto")) {
  radio.addEventListener("change", () => {
    if (radio.value === "all") requestAccess(ALL_SITES);
    changeSettings(() => ({ auto: /** @type {Settings["auto"]} */ (radio.value) }));
  });
}
for (const list of HIDDEN_LISTS) {
  for (const box of inputsIn(list))
    box.addEventListener("change", () => setListed(list, box.value, !box.checked));
}
field("markLinks").addEventListener("change", () => {
  const markLinks = field("markLinks").checked;
  if (markLinks) requestAccess(ALL_SITES);
  changeSettings(() => ({ markLinks }));
});
onSiteEntered("chosenSites", (site) => {
  requestAccess(originsOf(site));
  setListed("chosenSites", site, true);
});
onSiteEntered("pausedSites", (site) => setListed("pausedSites", site, true));
onSiteEntered("ratings", (site) => rateSite(site, field("rating").value));
byId("rating").append(...ratingOptions("unreliable"));

chrome.storage.local.onChanged.addListener(draw);
draw();
showSetup();
