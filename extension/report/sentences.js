// The sections made of the article's own words: claims, summary and the text that was analysed.

import { html } from "../common/dom.js";
import { note, quote, section, spanReader } from "./parts.js";

/** @param {import("./parts.js").Context} context */
export function claimsSection(context) {
  const items = (context.analysis.claims ?? []).map((claim) =>
    html(
      "div",
      { class: "finding" },
      quote(claim, context),
      html(
        "p",
        { class: "note" },
        claim.quoted && "Quoted · ",
        claim.search_url.startsWith("https://") &&
          html("a", { href: claim.search_url, target: "_blank", rel: "noreferrer" }, "Search fact-checks"),
      ),
    ),
  );
  if (!items.length) return null;
  return section(
    "Claims worth checking",
    ...items,
    note("A search sends that claim to another site, and only when you click it."),
  );
}

/** @param {import("./parts.js").Context} context */
export function summarySection(context) {
  const sentences = context.analysis.summary?.sentences ?? [];
  return sentences.length
    ? section("In its own words", ...sentences.map((span) => quote(span, context)))
    : null;
}

/** @param {Analysis} analysis */
export function textSection({ article: { title, text, word_count } }) {
  return html(
    "details",
    { class: "panel analysed more" },
    html("summary", {}, `The text that was analysed (${word_count.toLocaleString("en")} words)`),
    title && html("h3", {}, title),
    html("p", { class: "text" }, text),
  );
}

/**
 * Marks a span in a report's own copy of the text, for when there is no page to show it in.
 * @param {HTMLElement} report
 * @param {Span} span
 */
export function revealInReport(report, { start, end }) {
  const panel = /** @type {HTMLDetailsElement} */ (report.querySelector(".analysed"));
  const text = /** @type {HTMLElement} */ (panel.querySelector(".text"));
  const textOf = spanReader(text.textContent);
  const mark = html("mark", { tabindex: -1 }, textOf({ start, end }));
  text.replaceChildren(textOf({ start: 0, end: start }), mark, textOf({ start: end, end: Infinity }));
  panel.open = true;
  mark.focus({ preventScroll: true });
  mark.scrollIntoView({ block: "center" });
}
