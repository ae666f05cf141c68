// "You are here" on the map of the news: wording runs from left to right, and each subject has a lane.

import { html, svg } from "../common/dom.js";
import { note, percent, section } from "./parts.js";

const [WIDTH, HEIGHT, MARGIN, AXIS] = [360, 270, 18, 20];
const FLAG_WIDTH = 84;

/** @type {(point: {x: number, y: number}) => {x: number, y: number}} */
const project = ({ x, y }) => ({
  x: MARGIN + x * (WIDTH - 2 * MARGIN),
  y: MARGIN + y * (HEIGHT - AXIS - 2 * MARGIN),
});

/** @param {MapNode[]} nodes */
function dots(nodes) {
  const largestFirst = nodes.toSorted((a, b) => b.size - a.size);
  return largestFirst.map((node) => {
    const { x, y } = project(node);
    const summary = `${node.region}: ${node.size} articles, ${percent(node.unreliable)} unreliable`;
    return svg(
      "circle",
      {
        class: node.satire > 0.5 ? "dot mostly-satire" : "dot",
        cx: x,
        cy: y,
        r: 2 + 7 * Math.sqrt(node.size / largestFirst[0].size),
        "--share": node.unreliable,
      },
      svg("title", {}, summary),
    );
  });
}

/** @param {{x: number, y: number}} point */
function youAreHere(point) {
  const { x, y } = project(point);
  const flagX = Math.min(Math.max(x, FLAG_WIDTH / 2 + 2), WIDTH - FLAG_WIDTH / 2 - 2);
  const flagY = y + (y < 40 ? 23 : -23);
  return svg(
    "g",
    { class: "here" },
    svg("circle", { cx: x, cy: y, r: 9 }),
    svg("rect", { x: flagX - FLAG_WIDTH / 2, y: flagY - 10, width: FLAG_WIDTH, height: 20, rx: 10 }),
    svg("text", { x: flagX, y: flagY }, "You are here"),
  );
}

/**
 * @param {NewsMap} map
 * @param {MapPlace} place
 */
function drawMap({ nodes, edges }, { placed, region, x, y, description }) {
  const points = new Map(nodes.map((node) => [node.id, project(node)]));
  const lines = edges.map(
    (ends) => `M${ends.map((id) => `${points.get(id)?.x} ${points.get(id)?.y}`).join("L")}`,
  );
  const lane = nodes.filter((node) => node.region === region).map((node) => project(node).y);
  const [top, bottom] = [Math.min(...lane) - 11, Math.max(...lane) + 11];
  return svg(
    "svg",
    {
      class: "map",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `Map of the news. ${description}`,
    },
    lane.length > 0 &&
      svg("rect", { class: "lane", x: 4, y: top, width: WIDTH - 8, height: bottom - top, rx: 11 }),
    svg("path", { class: "edges", d: lines.join("") }),
    ...dots(nodes),
    svg("text", { class: "axis", x: 10, y: HEIGHT - 12 }, "← Worded like reliable news"),
    svg("text", { class: "axis end", x: WIDTH - 10, y: HEIGHT - 12 }, "Like misinformation →"),
    placed && x !== null && y !== null && youAreHere({ x, y }),
  );
}

/** @param {import("./parts.js").Context} context */
export function mapSection({ analysis, map, mapPage }) {
  const place = analysis.topology?.map;
  if (!place) return null;
  const frame = html("div", { class: "map-frame" });
  map.then((loaded) =>
    frame.replaceChildren(loaded ? drawMap(loaded, place) : note("The map could not be loaded.")),
  );
  const href = place.placed ? `${mapPage}#nodes=${place.nodes.join(",")}` : mapPage;
  return section(
    "On the map of the news",
    html("p", {}, place.description),
    frame,
    html(
      "p",
      { class: "note legend" },
      "Mostly reliable",
      html("span", { class: "ramp" }),
      "Mostly unreliable",
      html("span", { class: "swatch" }),
      "Satire",
    ),
    html(
      "p",
      { class: "note" },
      "Each dot is a group of similar articles, and each row a subject. ",
      html("a", { href, target: "_blank" }, "Explore the full map"),
    ),
  );
}
