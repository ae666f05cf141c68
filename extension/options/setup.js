// What the welcome page and the options share: the server's state, its port, site access and the shortcut.

import { byId, field } from "../common/dom.js";
import { changeSettings, loadSettings } from "../common/settings.js";
import { ALL_SITES, grantedSites } from "../common/sites.js";
import { askBackground } from "../common/views.js";
import { showStatus } from "../common/status.js";

const POLL_MS = 2000;
const ACCESS = {
  granted: { title: "Site access is on", advice: "Articles can get badges as you open them." },
  partial: { title: "Site access is on for some sites", advice: "Elsewhere, badges need a click." },
  off: { title: "Site access is off", advice: "Until you allow it, badges need a click." },
  refused: {
    title: "Site access was not given",
    advice: "That is fine: click the toolbar icon on any article instead.",
  },
};

let pollTimer = 0;

async function watchServer() {
  const reply = await askBackground({ type: "check-server" });
  if ("problem" in reply) showStatus(byId("server"), "caution", reply.problem);
  else
    showStatus(byId("server"), "info", {
      title: "Connected",
      advice: `Text Forensics ${reply.value} is running on this computer.`,
    });
  clearTimeout(pollTimer);
  pollTimer = setTimeout(() => requestAnimationFrame(watchServer), POLL_MS);
}

async function showAccess() {
  const granted = await chrome.permissions.contains({ origins: ALL_SITES });
  const sites = await grantedSites();
  byId("allow").hidden = granted;
  if (granted) showStatus(byId("access"), "info", ACCESS.granted);
  else showStatus(byId("access"), "neutral", sites.length ? ACCESS.partial : ACCESS.off);
}

/**
 * Browsers show their prompt only when this is called straight from a click.
 * @param {string[]} origins
 */
export async function requestAccess(origins) {
  if (!(await chrome.permissions.request({ origins }))) showStatus(byId("access"), "neutral", ACCESS.refused);
}

export async function showSetup() {
  byId("allow").addEventListener("click", () => requestAccess(ALL_SITES));
  chrome.permissions.onAdded.addListener(showAccess);
  chrome.permissions.onRemoved.addListener(showAccess);

  const port = field("port");
  port.addEventListener("change", async () => {
    // Reporting takes the focus back, and Chromium loses the next change if that happens during this one.
    if (!port.checkValidity()) setTimeout(() => port.reportValidity());
    else await changeSettings(() => ({ port: port.valueAsNumber })).then(watchServer);
  });
  const [settings, [command]] = await Promise.all([loadSettings(), chrome.commands.getAll(), showAccess()]);
  port.valueAsNumber = settings.port;
  byId("shortcut").textContent = command.shortcut || "a shortcut of your choice";
  await watchServer();
}
