// Draws an Analysis, for the popup and the paste page alike.

import { html } from "../common/dom.js";
import { barcodeSection } from "./barcode.js";
import { mapSection } from "./map.js";
import { note, spanReader } from "./parts.js";
import { publisherSection } from "./publisher.js";
import { claimsSection, revealInReport, summarySection, textSection } from "./sentences.js";
import { signalsSection } from "./signals.js";
import { reasonsSection, verdictSection } from "./verdict.js";

const SECTIONS = [
  reasonsSection,
  signalsSection,
  publisherSection,
  claimsSection,
  summarySection,
  barcodeSection,
  mapSection,
];

/**
 * @param {Analysis} analysis
 * @param {object} surroundings
 * @param {() => Promise<NewsMap | null>} surroundings.loadMap
 * @param {string} surroundings.origin the server's
 * @param {(span: Span) => Promise<boolean>} [surroundings.revealInPage] false when the page cannot show the span
 */
export function drawReport(analysis, { loadMap, origin, revealInPage }) {
  /** @type {import("./parts.js").Context} */
  const context = {
    analysis,
    textOf: spanReader(analysis.article.text),
    reveal: async (span) => (await revealInPage?.(span)) || revealInReport(report, span),
    map: analysis.topology ? loadMap() : Promise.resolve(null),
    mapPage: `${origin}/map`,
  };
  const report = html(
    "div",
    { class: "report" },
    analysis.article.title && html("p", { class: "title" }, analysis.article.title),
    verdictSection(context),
    html("div", { class: "sections" }, ...SECTIONS.map((draw) => draw(context))),
    textSection(analysis),
    note(`Models: ${analysis.model_version}`),
  );
  return report;
}
