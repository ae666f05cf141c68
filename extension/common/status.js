// A state of affairs, with what to do about it.

import { html, shape } from "./dom.js";

/**
 * Leaves an unchanged message alone, so that a screen reader does not repeat it at each retry.
 * @param {HTMLElement} region
 * @param {Level} level
 * @param {Omit<ProblemText, "passing">} text
 */
export function showStatus(region, level, { title, advice, command, permission }) {
  const status = html(
    "div",
    { class: `status ${level}` },
    shape(),
    html("strong", {}, title),
    html("p", {}, advice),
    command && html("code", { class: "command" }, command),
    permission &&
      html(
        "button",
        { class: "button", onclick: () => chrome.permissions.request({ origins: [permission] }) },
        "Allow access to this computer",
      ),
  );
  if (!status.isEqualNode(region.firstChild)) region.replaceChildren(status);
}
