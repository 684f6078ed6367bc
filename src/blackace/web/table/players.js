// How players are named and pictured.

import { el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say, term } from "../base/words.js";

/** @import { State } from "../net/protocol.js" */

export const SEATS = [0, 1, 2];
export const HOST = 0;
const NAME_COLUMNS = 14;

/** A name cut to fit a sentence. A Chinese character counts as two letters. @param {string} name */
export function shorten(name) {
  let columns = 0;
  const kept = [...name].filter((letter) => (columns += letter > "\u2e7f" ? 2 : 1) <= NAME_COLUMNS);
  return term(undefined, columns > NAME_COLUMNS ? `${kept.join("")}…` : name);
}

/** @param {State} state @param {number} seat @param {"subject" | "object"} [role] */
export function nameOf(state, seat, role = "subject") {
  const player = state.seats[seat];
  if (seat === state.seat) return say(`you.${role}`);
  if (!player) return "";
  return player.bot ? term("bot_name", seat) : shorten(player.name);
}

/** @param {State} state @param {number} seat */
export function avatar(state, seat) {
  const player = state.seats[seat];
  const face = !player || player.bot ? icon("bot") : ([...player.name][0] || "").toUpperCase();
  return el("span", { class: `avatar colour-${seat}`, "aria-hidden": true }, face);
}

/** @param {number} points */
export function signed(points) {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}
