// The verdict, and the reasons for it with their sentences.

import { html, shape } from "../common/dom.js";
import { chip, findingList, note, percent, quote, scale, section, shortList } from "./parts.js";

const DIRECTIONS = {
  raises: ["↑", "Raises concern"],
  lowers: ["↓", "Lowers concern"],
  neutral: ["·", "Note"],
};

/** @param {import("./parts.js").Context} context */
export function verdictSection({ analysis: { article, badges, credibility } }) {
  const { label, description, caveat, score, verdict } = credibility;
  const level = badges.find(({ kind }) => kind === "credibility")?.level;
  const others = badges.filter(({ kind }) => kind !== "credibility");
  return html(
    "section",
    { class: `panel verdict ${level}` },
    shape(),
    html("h2", {}, label),
    html("p", {}, description),
    score !== null &&
      verdict !== "satire" &&
      html(
        "div",
        {
          class: "concern",
          role: "img",
          "aria-label": `Concern: ${percent(score)}`,
          title: `Concern: ${percent(score)}`,
        },
        html("span", {}, "Less concern"),
        scale(score),
        html("span", {}, "More"),
      ),
    others.length > 0 &&
      html("div", { class: "chips" }, ...others.map((badge) => chip(badge.level, badge.label, badge.detail))),
    article.sampled && note("The text is very long, so an even sample of it was analysed."),
    html("p", { class: "note caveat" }, caveat),
  );
}

/** @param {import("./parts.js").Context} context */
export function reasonsSection(context) {
  const { reasons, passages } = context.analysis.credibility;
  if (!reasons.length && !passages.length) return null;
  const items = reasons.map(({ text, direction, spans }) => {
    const [arrow, meaning] = DIRECTIONS[direction];
    return html(
      "li",
      { class: direction },
      html("span", { class: "arrow", role: "img", "aria-label": meaning, title: meaning }, arrow),
      html("p", {}, text),
      shortList(
        spans.map((span) => quote(span, context)),
        1,
      ),
    );
  });
  return section(
    "Why",
    items.length > 0 && html("ul", { class: "reasons" }, ...items),
    passages.length > 0 &&
      html(
        "details",
        { class: "more" },
        html("summary", {}, `Suspect passages (${passages.length})`),
        findingList(passages, context),
      ),
  );
}
