// A result or standings as a picture. It is large and plain, to be read as a chat's thumbnail.

import { language, say } from "../base/words.js";
import { signed } from "../table/players.js";

/**
 * @typedef {object} Board
 * @property {string} title
 * @property {string} subtitle
 * @property {Array<{name: string, details: string, points: number}>} lines
 */

const [WIDTH, MARGIN, HEAD, LINE, FOOT] = [750, 36, 190, 124, 96];
const MOST_LINES = 12;
const COLOURS = {
  felt: "#0f4b3c",
  paper: "#f8f2e4",
  gold: "#f3c969",
  ink: "#1c2422",
  quiet: "#56615c",
};
const MEDALS = ["#c9962b", "#66726f", "#8c5a35"];

/** @param {Board} board */
export function drawPicture({ title, subtitle, lines }) {
  const shown = lines.slice(0, MOST_LINES);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: HEAD + shown.length * LINE + FOOT,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const family = getComputedStyle(document.body).fontFamily;

  /** Text that is too wide is first made smaller, and then cut.
   * @param {string} text @param {[number, number]} place @param {CanvasTextAlign} textAlign
   * @param {{size: number, colour: string, room: number, weight?: number}} style */
  function write(text, [x, y], textAlign, { size, colour, room, weight = 700 }) {
    Object.assign(pen, {
      font: `${weight} ${size}px ${family}`,
      fillStyle: colour,
      textAlign,
      textBaseline: "middle",
    });
    const fitting = Math.max(0.7, Math.min(1, room / pen.measureText(text).width));
    pen.font = `${weight} ${Math.floor(size * fitting)}px ${family}`;
    const kept = [...text];
    while (pen.measureText(kept.join("")).width > room) kept.splice(-2, 2, "…");
    pen.fillText(kept.join(""), x, y);
  }

  const inner = WIDTH - 2 * MARGIN;
  pen.fillStyle = COLOURS.felt;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(MARGIN, HEAD, inner, shown.length * LINE);
  write(title, [WIDTH / 2, 76], "center", { size: 60, colour: COLOURS.gold, room: inner });
  write(subtitle, [WIDTH / 2, 144], "center", {
    size: 32,
    colour: COLOURS.paper,
    room: inner,
    weight: 400,
  });
  shown.forEach(({ name, details, points }, at) => {
    const middle = HEAD + (at + 0.5) * LINE;
    const place = lines.filter((other) => other.points > points).length;
    pen.fillStyle = "#dcd6c8";
    if (at) pen.fillRect(MARGIN, HEAD + at * LINE, inner, 2);
    pen.fillStyle = MEDALS[place] || COLOURS.felt;
    pen.beginPath();
    pen.arc(MARGIN + 56, middle, 32, 0, 2 * Math.PI);
    pen.fill();
    write(String(place + 1), [MARGIN + 56, middle + 2], "center", {
      size: 34,
      colour: "#fff",
      room: 50,
    });
    write(name, [MARGIN + 110, middle - 18], "left", { size: 44, colour: COLOURS.ink, room: 380 });
    write(details, [MARGIN + 110, middle + 30], "left", {
      size: 26,
      colour: COLOURS.quiet,
      room: 400,
      weight: 400,
    });
    const colour = points > 0 ? "#a8320f" : COLOURS.quiet;
    write(signed(points), [WIDTH - MARGIN - 24, middle], "right", { size: 60, colour, room: 140 });
  });
  const date = new Date().toLocaleDateString(language === "zh" ? "zh-CN" : "en-GB", {
    year: "numeric",
    month: "long",
    day: "numeric",
  });
  const foot = { size: 28, colour: COLOURS.gold, room: inner, weight: 400 };
  write(`${say("app.title")} · ${date}`, [WIDTH / 2, canvas.height - FOOT / 2], "center", foot);
  return canvas;
}
