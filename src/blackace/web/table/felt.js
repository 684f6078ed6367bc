import { el } from "../base/dom.js";

/**
 * The two far seats, their plays, and the middle. `felt.css` places them for each shape of screen.
 * @param {import("./seat.js").Seat} left @param {import("./seat.js").Seat} right @param {HTMLElement} middle
 */
export function drawFelt(left, right, middle) {
  return el(
    "div",
    "felt",
    el("div", "place left", left.node, left.help),
    el("div", "played left", left.spot),
    el("div", "place right", right.node, right.help),
    el("div", "played right", right.spot),
    middle
  );
}
