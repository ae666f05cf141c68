// Takes a report out of the browser: as plain text to paste, or as one HTML file.

import { byId, html } from "../common/dom.js";
import { shareableAddress } from "../common/sites.js";
import { spanReader } from "./parts.js";

/** @typedef {{analysis: Analysis, url?: string, report: HTMLElement}} Shown */

/** @param {Shown} shown */
function plainText({ analysis, url }) {
  const { article, badges, credibility } = analysis;
  const textOf = spanReader(article.text);
  const reasons = credibility.reasons.flatMap(({ text, spans }) => [
    `- ${text}`,
    ...spans.map((span) => `  “${textOf(span)}”`),
  ]);
  const signals = badges
    .filter(({ kind }) => kind !== "credibility")
    .map(({ label, detail }) => `${label}: ${detail}`);
  return [
    [article.title, url && shareableAddress(url)],
    [`Text Forensics: ${credibility.label}`, credibility.description, credibility.caveat],
    reasons,
    signals,
    [`Models: ${analysis.model_version}`],
  ]
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

/** @type {(sheet: CSSStyleSheet | null) => string[]} */
const rulesOf = (sheet) =>
  [...(sheet?.cssRules ?? [])].flatMap((rule) =>
    rule instanceof CSSImportRule ? rulesOf(rule.styleSheet) : rule.cssText,
  );

/** @param {Shown} shown */
function standalonePage({ analysis, url, report }) {
  const page = document.implementation.createHTMLDocument(
    `Text Forensics: ${analysis.article.title || "report"}`,
  );
  const copy = /** @type {HTMLElement} */ (report.cloneNode(true));
  for (const details of copy.querySelectorAll("details")) details.open = true;
  const css = [...document.styleSheets]
    .filter(({ href }) => /\/(common|report)\//.test(href ?? ""))
    .flatMap(rulesOf);
  page.documentElement.lang = "en";
  page.head.prepend(
    html("meta", { charset: "utf-8" }),
    html("meta", { name: "viewport", content: "width=device-width" }),
  );
  page.body.append(
    html(
      "main",
      { class: "document" },
      html("h1", {}, "Text Forensics"),
      url && html("p", { class: "note" }, shareableAddress(url)),
      copy,
    ),
  );
  // Added as text, because this page's own policy forbids style elements.
  return `<!doctype html>${page.documentElement.outerHTML.replace("</head>", () => `<style>${css.join("\n")}</style></head>`)}`;
}

/** @param {Shown} shown */
function save(shown) {
  const words = shown.analysis.article.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["report"];
  const href = URL.createObjectURL(new Blob([standalonePage(shown)], { type: "text/html" }));
  html("a", { href, download: `text-forensics-${words.slice(0, 8).join("-")}.html` }).click();
}

/**
 * Points the page's Copy and Save buttons at a report, or hides them.
 * @param {Shown | null} shown
 */
export function offerExport(shown) {
  const [copyButton, saveButton] = [byId("copy"), byId("save")];
  copyButton.hidden = saveButton.hidden = !shown;
  if (!shown) return;
  copyButton.textContent = "Copy";
  saveButton.onclick = () => save(shown);
  copyButton.onclick = async () => {
    const copied = navigator.clipboard.writeText(plainText(shown));
    copyButton.textContent = await copied.then(
      () => "Copied",
      () => "Not copied",
    );
  };
}
