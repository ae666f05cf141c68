// The pieces from which the report's sections are built.

import { html, shape } from "../common/dom.js";

/** @typedef {import("../common/dom.js").Child} Child */
/**
 * @typedef {object} Context
 * @property {Analysis} analysis
 * @property {(span: Span) => string} textOf
 * @property {(span: Span) => void} reveal shows a span where it stands in the article
 * @property {Promise<NewsMap | null>} map
 * @property {string} mapPage
 */

const SHOWN_AT_FIRST = 3;

export const percent = (/** @type {number} */ share) => `${Math.round(share * 100)}%`;

/** "very_negative" becomes "Very negative". */
export const sentenceCase = (/** @type {string} */ name) =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/**
 * Cuts spans from a text. They count code points, and JavaScript strings do not.
 * @param {string} text
 * @returns {(span: Span) => string}
 */
export function spanReader(text) {
  const points = [...text];
  return ({ start, end }) => points.slice(start, end).join("");
}

export const note = (/** @type {string} */ text) => html("p", { class: "note" }, text);

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const section = (title, ...children) =>
  html("section", { class: "panel" }, html("h3", {}, title), ...children);

/** @type {(level: string, label: string, detail?: string) => HTMLElement} */
export const chip = (level, label, detail) =>
  html("span", { class: `chip ${level}`, title: detail }, shape(), label);

/** @type {(share: number) => HTMLElement} */
export const meter = (share) => html("span", { class: "meter", "--share": share, "aria-hidden": "true" });

/**
 * A marker on a line between two poles.
 * @param {number} position from 0 to 1
 */
export const scale = (position) =>
  html("span", { class: "scale", "--share": position, "aria-hidden": "true" });

/**
 * Labelled bars, largest first.
 * @param {Record<string, number>} scores
 */
export function scoreBars(scores) {
  const rows = Object.entries(scores).sort(([, a], [, b]) => b - a);
  return html(
    "ul",
    { class: "scores" },
    ...rows.map(([name, share]) =>
      html("li", {}, html("span", {}, sentenceCase(name)), meter(share), html("span", {}, percent(share))),
    ),
  );
}

/**
 * A sentence that shows itself in the article when pressed.
 * @param {Span} span
 * @param {Context} context
 */
export function quote(span, { textOf, reveal }) {
  return html(
    "button",
    { class: "quote", type: "button", title: "Show in the article", onclick: () => reveal(span) },
    html("span", {}, textOf(span)),
  );
}

/**
 * @param {HTMLElement[]} items
 * @param {number} shown the rest wait behind a disclosure
 */
export function shortList(items, shown = SHOWN_AT_FIRST) {
  if (!items.length) return null;
  const rest = items.slice(shown);
  const more =
    rest.length > 0 &&
    html(
      "details",
      { class: "more" },
      html("summary", {}, `${rest.length} more`),
      html("div", { class: "stack" }, ...rest),
    );
  return html("div", { class: "stack" }, ...items.slice(0, shown), more);
}

/**
 * @param {Finding[]} findings
 * @param {Context} context
 */
export function findingList(findings, context) {
  const captions = findings.map(({ label, quoted, detail }) =>
    html(
      "p",
      { class: "note" },
      html("strong", {}, sentenceCase(label)),
      quoted && " (quoted)",
      ` · ${detail}`,
    ),
  );
  return shortList(
    findings.map((finding, index) => {
      const repeats = captions[index].isEqualNode(captions[index - 1] ?? null);
      return html("div", { class: "finding" }, !repeats && captions[index], quote(finding, context));
    }),
  );
}
