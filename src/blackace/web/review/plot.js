// A line plot over the steps of a round. Lines differ in their dashes, and not in colour alone.

import { el } from "../base/dom.js";
import { say } from "../base/words.js";

/** @typedef {[step: number, value: number]} Point */
/** @typedef {{label: string, points: Point[]}} Line */

/**
 * @typedef {object} Plot
 * @property {string} name
 * @property {string} title
 * @property {number} last The last step.
 * @property {number[]} ticks From the bottom to the top.
 * @property {(value: number) => string} wording
 * @property {(step: number) => string} [placeName] By default a move's number, or the end.
 * @property {Line[]} lines
 * @property {{label: string, from: Point, to: number}[]} [marks] Numbered, with a stroke up to `to`.
 */

const WIDTH = 320;
const HEIGHT = 128;
const AREA = { left: 38, right: 310, top: 10, bottom: 106 };

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {Plot} plot @param {number} step */
function placeOf({ placeName, last }, step) {
  if (placeName) return placeName(step);
  return step === last ? say("review.end") : say("review.move", { number: step + 1 });
}

/** Each value that differs from the one before, for those who cannot see the plot. @param {Plot} plot */
function inWords(plot) {
  const { title, lines, wording } = plot;
  const told = lines.map(({ label, points }) => {
    const values = points
      .filter(([, value], at) => !at || wording(value) !== wording(points[at - 1][1]))
      .map(([step, value]) =>
        say("plot.value", { place: placeOf(plot, step), value: wording(value) })
      );
    return `${label}: ${values.join(", ")}`;
  });
  return [title, ...told].join(". ");
}

/** @param {string} style @param {string} label */
function drawKey(style, label) {
  const sample = shape("path", { class: style, d: "M1 5H27" });
  return el("li", {}, shape("svg", { viewBox: "0 0 28 10", "aria-hidden": "true" }, sample), label);
}

/**
 * @param {Plot} plot
 * @param {(step: number) => void} [seek]
 * @returns {{node: HTMLElement, point: (step: number) => void}} `point` moves its cursor.
 */
export function drawPlot(plot, seek) {
  const { ticks, last, lines, marks = [] } = plot;
  const { left, right, top, bottom } = AREA;
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const x = (/** @type {number} */ step) => left + ((right - left) * step) / last;
  const y = (/** @type {number} */ value) =>
    bottom - ((bottom - top) * (value - low)) / (high - low);
  const cursor = shape("path", { class: "cursor" });
  const svg = shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": inWords(plot) },
    cursor
  );

  for (const tick of ticks) {
    svg.append(
      shape("path", { class: "grid", d: `M${left} ${y(tick)}H${right}` }),
      shape(
        "text",
        { x: left - 6, y: y(tick) + 4, "text-anchor": "end" },
        plot.wording(tick).replace(/\.0+$/, "")
      )
    );
  }
  svg.append(
    shape("text", { x: left, y: HEIGHT - 3 }, placeOf(plot, 0)),
    shape("text", { x: right, y: HEIGHT - 3, "text-anchor": "end" }, placeOf(plot, last))
  );
  lines.forEach(({ points }, at) => {
    const corners = points.map(([step, value]) => `${x(step)},${y(value)}`);
    svg.append(shape("polyline", { class: `line-${at}`, points: corners.join(" ") }));
  });
  for (const { label, from, to } of marks) {
    const [cx, cy] = [x(from[0]), y(from[1])];
    svg.append(
      shape("path", { class: "gain", d: `M${cx} ${cy}V${y(to)}m-4 0h8` }),
      shape("circle", { class: "mark", cx, cy, r: 7 }),
      shape("text", { class: "mark-label", x: cx, y: cy + 3.5, "text-anchor": "middle" }, label)
    );
  }
  svg.addEventListener("click", (event) => {
    const box = svg.getBoundingClientRect();
    const across = ((event.clientX - box.left) * WIDTH) / box.width;
    if (seek) seek(Math.round((last * (across - left)) / (right - left)));
  });

  const keys = lines.map(({ label }, at) => drawKey(`line-${at}`, label));
  if (marks.length) keys.push(drawKey("gain", say("plot.better_key")));
  return {
    node: el(
      "section",
      { class: "panel plot", "data-test": plot.name },
      el("h2", {}, plot.title),
      el("ul", "plot-keys", ...keys),
      svg
    ),
    point: (step) => cursor.setAttribute("d", `M${x(step)} ${top - 4}V${bottom + 4}`),
  };
}
