// The article's shape: its persistence barcode, with the sentences behind each bar.

import { html } from "../common/dom.js";
import { note, quote, section, shortList } from "./parts.js";

const KINDS = { thread: "Thread", outlier: "Stands apart", loop: "Loop", return: "Return" };

/** @param {import("./parts.js").Context} context */
export function barcodeSection(context) {
  const persistence = context.analysis.topology?.persistence;
  if (!persistence) return null;
  const { bars, description } = persistence;
  const widest = Math.max(...bars.map(({ death }) => death)) || 1;
  const behind = html("div", { class: "behind stack", "aria-live": "polite" });

  /** @param {number} chosen */
  function choose(chosen) {
    if (rows[chosen].ariaPressed === "true") return;
    rows.forEach((row, index) => (row.ariaPressed = String(index === chosen)));
    const quotes = shortList(
      bars[chosen].spans.map((span) => quote(span, context)),
      2,
    );
    behind.replaceChildren(html("p", {}, bars[chosen].description), quotes ?? "");
  }

  // A click holds the choice while the pointer crosses other bars on its way to the sentences.
  let held = false;
  const rows = bars.map(({ birth, death, kind, dimension }, index) =>
    html(
      "button",
      {
        class: `bar dimension-${dimension} ${kind}`,
        type: "button",
        "aria-label": `${KINDS[kind]}, from ${birth.toFixed(2)} to ${death.toFixed(2)}`,
        "--from": birth / widest,
        "--to": death / widest,
        onpointerenter: () => held || choose(index),
        onfocus: () => choose(index),
        onclick() {
          held = true;
          choose(index);
        },
      },
      html("span", {}, KINDS[kind]),
      html("span", { class: "track" }),
    ),
  );
  if (!rows.length) return section("The shape of the article", html("p", {}, description));
  choose(0);
  return section(
    "The shape of the article",
    html("p", {}, description),
    html(
      "div",
      { class: "barcode", role: "group", "aria-label": "Barcode", onpointerleave: () => (held = false) },
      ...rows,
    ),
    note("A longer bar is a clearer feature. Choose one to see its sentences."),
    behind,
  );
}
