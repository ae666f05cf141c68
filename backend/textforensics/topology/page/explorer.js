/**
 * @typedef {{id: number, x: number, y: number, size: number, terms: string[], region: string}} MapNode
 * @typedef {{name: string, means: (number | null)[]}} Scale
 * @typedef {{name: string, categories: string[], shares: number[][]}} Shares
 * @typedef {object} ExploredMap
 * @property {string} title
 * @property {string} note
 * @property {[string, string]} ends What the left and the right of the map mean.
 * @property {MapNode[]} nodes
 * @property {[number, number][]} edges
 * @property {{name: string, y: number}[]} regions
 * @property {(Scale | Shares)[]} colourings The first is shown first.
 */

const WIDTH = 1100;
const HEIGHT = 780;
const NAMES_WIDTH = 260;
const MARGIN = 44;
const CLOSEST = 12;
// Okabe and Ito's colours, which colour-blind readers can tell apart.
const PALETTE = ["#0072b2", "#d55e00", "#cc79a7", "#009e73", "#e69f00", "#56b4e9", "#f0e442"];
const NOTHING = "#9aa1ac";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

/** @type {ExploredMap} */
const map = JSON.parse(find("#contents").textContent);
const svg = /** @type {SVGSVGElement} */ (document.querySelector("svg"));
const here = (new URLSearchParams(location.hash.slice(1)).get("nodes")?.match(/\d+/g) ?? [])
  .map(Number)
  .filter((id) => id < map.nodes.length);

const heights = [...new Set(map.nodes.map((node) => node.y))].sort((a, b) => a - b);
const laneHeight = (HEIGHT - 2 * MARGIN) * 2 * heights[0];
const largest = Math.max(...map.nodes.map((node) => node.size));
const left = (/** @type {MapNode} */ node) => NAMES_WIDTH + node.x * (WIDTH - NAMES_WIDTH);
const top = (/** @type {{y: number}} */ { y }) => MARGIN + y * (HEIGHT - 2 * MARGIN);
const radius = (/** @type {MapNode} */ node) =>
  Math.max(3, Math.min(26, 0.62 * laneHeight) * Math.sqrt(node.size / largest));

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function draw(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * @param {string} tag
 * @param {string} text
 */
function write(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * @param {string} colour
 * @param {string} text
 */
function key(colour, text) {
  const row = Object.assign(document.createElement("p"), { className: "key" });
  draw(draw(row, "svg", { width: 14, height: 14 }), "circle", { cx: 7, cy: 7, r: 7, fill: colour });
  row.append(text);
  return row;
}

/** @param {number} value */
const figure = (value) => String(Number(value.toFixed(Math.abs(value) < 0.1 ? 4 : 2)));

/**
 * A colouring's legend, and for each node its slices: colour, share of the circle and wording.
 * @param {Scale | Shares} colouring
 * @returns {{legend: [string, string][], slices: [string, number, string][][]}}
 */
function paint(colouring) {
  if ("shares" in colouring) {
    /** @type {[string, string][]} */
    const legend = colouring.categories.map((name, index) => [
      /^\((other|empty)\)$/.test(name)
        ? NOTHING
        : (PALETTE[index] ?? `hsl(${index * 137.5} 55% ${index % 2 ? 38 : 70}%)`),
      name,
    ]);
    const slices = colouring.shares.map((shares) =>
      legend.flatMap(([colour, name], index) => {
        /** @type {[string, number, string]} */
        const slice = [colour, shares[index], `${Math.round(100 * shares[index])}% ${name}`];
        return shares[index] ? [slice] : [];
      }),
    );
    return { legend, slices };
  }
  const known = colouring.means.filter((mean) => mean !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const shade = (/** @type {number} */ value) =>
    `color-mix(in oklch, #fde725 ${(100 * (value - low)) / (high - low || 1)}%, #31407f)`;
  return {
    legend: [1, 0.75, 0.5, 0.25, 0].map((step) => low + step * (high - low)).map((v) => [shade(v), figure(v)]),
    slices: colouring.means.map((mean) => [
      mean === null ? [NOTHING, 1, "No values"] : [shade(mean), 1, `Mean: ${figure(mean)}`],
    ]),
  };
}

function drawBackground() {
  draw(svg, "text", { x: NAMES_WIDTH, y: MARGIN / 2 }, `← ${map.ends[0]}`);
  draw(svg, "text", { x: WIDTH - 10, y: MARGIN / 2, "text-anchor": "end" }, `${map.ends[1]} →`);
  for (const region of map.regions) {
    const highest = Math.min(...map.nodes.filter((node) => node.region === region.name).map(top));
    const height = 2 * (top(region) - highest) + laneHeight + Math.min(0.2 * laneHeight, 14);
    draw(svg, "rect", { x: 10, y: top(region) - height / 2, width: WIDTH - 20, height, rx: 8 });
    draw(svg, "text", { x: 22, y: top(region) }, region.name);
  }
}

/** @param {MapNode} node */
function drawNode(node) {
  const group = draw(svg, "g", {
    class: here.includes(node.id) ? "node here" : "node",
    transform: `translate(${left(node)} ${top(node)})`,
    tabindex: 0,
    role: "img",
    "aria-label": `${node.size} articles: ${node.terms.join(", ") || node.region}`,
  });
  draw(group, "g", { transform: "rotate(-90)" });
  draw(group, "circle", { r: radius(node) });
  draw(group, "text", { class: "term", y: radius(node) + 6, "text-anchor": "middle" }, node.terms[0]);
  if (node.id === here[0]) draw(group, "text", { y: -radius(node) - 11, "text-anchor": "middle" }, "You are here");
  for (const event of ["pointerenter", "focus"]) group.addEventListener(event, () => choose(node.id));
  return group;
}

function recolour() {
  const colouring = map.colourings[Number(find("#colouring").value)];
  painted = paint(colouring);
  find("#legend").replaceChildren(write("h2", colouring.name), ...painted.legend.map((entry) => key(...entry)));
  for (const node of map.nodes) {
    const pie = circles[node.id].children[0];
    const [r, round] = [radius(node), Math.PI * radius(node)];
    pie.replaceChildren();
    let before = 0;
    for (const [colour, share] of painted.slices[node.id]) {
      // A dash on a stroke as wide as the radius is a slice of the pie.
      const dash = { "stroke-dasharray": `${share * round} ${round}`, "stroke-dashoffset": -before * round };
      draw(pie, "circle", { r: r / 2, fill: "none", stroke: colour, "stroke-width": r, ...dash });
      before += share;
    }
  }
  if (chosen !== undefined) choose(chosen);
}

/** @param {number} id */
function choose(id) {
  chosen = id;
  const node = map.nodes[id];
  circles.forEach((circle, index) => circle.classList.toggle("chosen", index === id));
  lines.forEach((line, index) => line.classList.toggle("near", map.edges[index].includes(id)));
  find("#details").replaceChildren(
    write("h2", node.region),
    write("p", `Node ${id}: ${node.size.toLocaleString("en")} articles`),
    write("p", `Distinguishing words: ${node.terms.join(", ") || "none"}`),
    ...painted.slices[id].map(([colour, , text]) => key(colour, text)),
  );
}

function search() {
  const wanted = find("#search").value.trim().toLowerCase();
  for (const { id, region, terms } of map.nodes) {
    circles[id].classList.toggle("faded", ![region, ...terms].join(" ").toLowerCase().includes(wanted));
  }
}

/** Shows the part of the map that starts at x, y and is `scale` times as wide as the whole. */
function show(x = 0, y = 0, scale = 1) {
  const within = (/** @type {number} */ at, /** @type {number} */ length) =>
    Math.max(0, Math.min(at, length * (1 - scale)));
  svg.setAttribute("viewBox", [within(x, WIDTH), within(y, HEIGHT), WIDTH * scale, HEIGHT * scale].join(" "));
  svg.classList.toggle("close", scale < 0.7);
}

/**
 * @param {number} factor
 * @param {{x: number, y: number}} [fixed] The point that stays where it is; by default the middle.
 */
function zoom(factor, fixed) {
  const { x, y, width, height } = svg.viewBox.baseVal;
  const pivot = fixed ?? { x: x + width / 2, y: y + height / 2 };
  const scale = Math.max(1 / CLOSEST, Math.min(1, width / WIDTH / factor));
  const change = (scale * WIDTH) / width;
  show(pivot.x - (pivot.x - x) * change, pivot.y - (pivot.y - y) * change, scale);
}

/** @param {MouseEvent} event */
const onMap = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());

function listen() {
  let held = new DOMPoint();
  svg.addEventListener("pointerdown", (event) => (held = onMap(event)));
  svg.addEventListener("pointermove", (event) => {
    const [{ x, y, width }, now] = [svg.viewBox.baseVal, onMap(event)];
    if (event.buttons) show(x + held.x - now.x, y + held.y - now.y, width / WIDTH);
  });
  svg.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 400), onMap(event));
  });
  find("#zoom-in").addEventListener("click", () => zoom(1.5));
  find("#zoom-out").addEventListener("click", () => zoom(1 / 1.5));
  find("#zoom-reset").addEventListener("click", () => show());
  find("#colouring").addEventListener("change", recolour);
  find("#search").addEventListener("input", search);
}

document.title = find("h1").textContent = map.title;
find("#note").textContent = map.note;
find("#colouring").append(...map.colourings.map(({ name }, index) => new Option(name, String(index))));
drawBackground();
const lines = map.edges.map(([first, second]) => {
  const [from, to] = [map.nodes[first], map.nodes[second]];
  return draw(svg, "line", { x1: left(from), y1: top(from), x2: left(to), y2: top(to) });
});
const circles = map.nodes.map(drawNode);
let painted = paint(map.colourings[0]);
/** @type {number | undefined} */
let chosen = here[0];
recolour();
show();
listen();
