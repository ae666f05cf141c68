// How the article works on its reader: one row a signal. To add a signal, add a function to SIGNALS.

import { html } from "../common/dom.js";
import {
  findingList,
  meter,
  note,
  percent,
  quote,
  scale,
  scoreBars,
  section,
  sentenceCase,
  shortList,
} from "./parts.js";

/**
 * @typedef {object} Signal
 * @property {string} name
 * @property {string} value
 * @property {HTMLElement} gauge
 * @property {string} description
 * @property {import("./parts.js").Child[]} evidence
 */

const MAX_WORDS = 24;

/**
 * @param {Finding[]} words
 * @param {import("./parts.js").Context} context
 */
function loadedWords(words, { textOf, reveal }) {
  const strongest = words.toSorted((a, b) => Math.abs(b.score) - Math.abs(a.score));
  const groups = [...Map.groupBy(strongest, (word) => textOf(word).toLowerCase())].slice(0, MAX_WORDS);
  const buttons = groups.map(([text, uses]) => {
    let presses = 0;
    const [{ score, detail }] = uses;
    return html(
      "button",
      { class: "word", type: "button", title: detail, onclick: () => reveal(uses[presses++ % uses.length]) },
      text,
      uses.every(({ quoted }) => quoted) && " (quoted)",
      html("small", {}, ` ${score > 0 ? "+" : "−"}${Math.abs(score)}`, uses.length > 1 && ` ×${uses.length}`),
    );
  });
  return buttons.length > 0 && html("div", { class: "chips" }, ...buttons);
}

/** @type {Record<string, (analysis: Analysis, context: import("./parts.js").Context) => Signal | null>} */
const SIGNALS = {
  tone: ({ tone }, context) =>
    tone && {
      name: "Tone",
      value: sentenceCase(tone.label),
      gauge: scale((tone.intensity + 1) / 2),
      description: tone.description,
      evidence: [note(`AFINN total: ${Math.round(tone.polarity)}`), loadedWords(tone.words, context)],
    },
  emotion: ({ emotion }, context) =>
    emotion && {
      name: "Emotion",
      value: sentenceCase(emotion.label),
      gauge: meter(1 - emotion.neutral),
      description: emotion.description,
      evidence: [
        scoreBars({ ...emotion.scores, neutral: emotion.neutral }),
        findingList(emotion.sentences, context),
      ],
    },
  persuasion: ({ persuasion }, context) =>
    persuasion && {
      name: "Persuasion",
      value: `${percent(persuasion.share)} of the text`,
      gauge: meter(persuasion.share),
      description: persuasion.description,
      evidence: [findingList(persuasion.passages, context)],
    },
  subjectivity: ({ subjectivity }, context) =>
    subjectivity && {
      name: "Opinion",
      value: `${percent(subjectivity.share)} of the text`,
      gauge: meter(subjectivity.share),
      description: subjectivity.description,
      evidence: [findingList(subjectivity.sentences, context)],
    },
  clickbait: ({ clickbait }) =>
    clickbait && {
      name: "Headline",
      value: clickbait.flagged ? "Clickbait" : "Not clickbait",
      gauge: meter(clickbait.score),
      description: clickbait.description,
      evidence: [],
    },
  stance: ({ stance }, context) =>
    stance && {
      name: "Body to headline",
      value: sentenceCase(stance.label),
      gauge: meter(stance.scores[stance.label]),
      description: stance.description,
      evidence: [scoreBars(stance.scores), shortList(stance.evidence.map((span) => quote(span, context)))],
    },
  lean: ({ lean }) =>
    lean && {
      name: "Political lean",
      value: sentenceCase(lean.label),
      gauge: scale((1 + lean.scores.right - lean.scores.left) / 2),
      description: lean.description,
      evidence: [scoreBars(lean.scores)],
    },
};

/** @param {import("./parts.js").Context} context */
export function signalsSection(context) {
  const { analysis } = context;
  const rows = Object.entries(SIGNALS).flatMap(([kind, read]) => {
    const signal = read(analysis, context);
    if (!signal) return [];
    const level = analysis.badges.find((badge) => badge.kind === kind)?.level ?? "neutral";
    return html(
      "details",
      { class: `signal ${level}`, "data-signal": kind },
      html("summary", {}, html("span", {}, signal.name), html("strong", {}, signal.value), signal.gauge),
      html("div", { class: "stack" }, html("p", {}, signal.description), ...signal.evidence),
    );
  });
  return rows.length ? section("How it is written", html("div", {}, ...rows)) : null;
}
