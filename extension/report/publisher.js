// Who publishes the page, and the company that the site keeps.

import { html, shape, svg } from "../common/dom.js";
import { chip, note, section, sentenceCase } from "./parts.js";

/** @type {Rating[]} */
const RATINGS = ["reliable", "mixed", "unreliable", "satire", "unknown"];
const MAX_PEERS = 8;

/** @param {Community} community */
function ratingMix({ ratings }) {
  const present = RATINGS.filter((rating) => ratings[rating]);
  return [
    html(
      "div",
      { class: "mix", "aria-hidden": "true" },
      ...present.map((rating) => html("span", { class: rating, "--count": ratings[rating] })),
    ),
    html(
      "ul",
      { class: "keys" },
      ...present.map((rating) =>
        html("li", { class: `key ${rating}` }, shape(), `${ratings[rating]?.toLocaleString("en")} ${rating}`),
      ),
    ),
  ];
}

/**
 * The publisher as a hub, with its peers in a column on each side.
 * @param {Publisher} publisher
 * @param {Community["peers"]} peers
 */
function peerDiagram(publisher, peers) {
  const rows = Math.ceil(peers.length / 2);
  const spokes = peers.map(({ rating }, index) => {
    const [x, y] = [index % 2 ? 100 : 0, Math.floor(index / 2) + 0.5];
    const bend = (x + 50) / 2;
    return svg("path", { class: rating, d: `M50 ${rows / 2}C${bend} ${rows / 2} ${bend} ${y} ${x} ${y}` });
  });
  const items = peers.map(({ domain, rating }) =>
    html(
      "li",
      { class: `key ${rating}`, title: `${domain}: ${rating}` },
      shape(),
      html("span", {}, domain),
      html("span", { class: "unseen" }, `, ${rating}`),
    ),
  );
  return html(
    "div",
    { class: "peers" },
    svg("svg", { viewBox: `0 0 100 ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" }, ...spokes),
    html("span", { class: `hub key ${publisher.rating}`, title: publisher.domain }, shape()),
    html("ul", { "aria-label": "Sites in its community" }, ...items),
  );
}

/** @param {import("./parts.js").Context} context */
export function publisherSection({ analysis: { publisher, badges } }) {
  if (!publisher) return null;
  const { community, reader_rating } = publisher;
  const dates = Object.entries(publisher.list_dates).map(([list, date]) => `${list} (${date})`);
  return section(
    "Publisher",
    html(
      "div",
      { class: "row" },
      html("strong", { class: "domain" }, publisher.domain),
      chip(badges.find(({ kind }) => kind === "publisher")?.level ?? "neutral", publisher.label),
    ),
    html("p", {}, publisher.description),
    reader_rating && html("p", {}, html("strong", {}, "Your own rating: "), sentenceCase(reader_rating)),
    publisher.basis === "rated" && note(`Lists: ${dates.join(", ")}`),
    community &&
      html(
        "figure",
        { class: "stack" },
        html(
          "figcaption",
          {},
          html("strong", {}, "Its community"),
          ` · ${community.size.toLocaleString("en")} sites that share its audience`,
        ),
        community.peers.length > 0 && peerDiagram(publisher, community.peers.slice(0, MAX_PEERS)),
        ...ratingMix(community),
      ),
  );
}
