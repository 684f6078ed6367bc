// How players are named and pictured.

import { el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { folded, initialOf, shorten, showsSomething } from "../base/names.js";
import { say, term } from "../base/words.js";

/**
 * @typedef {object} Company Who sits at a table, as one of them or a stranger sees it.
 * @property {number | null} seat
 * @property {Array<import("../net/protocol.js").Companion | null>} seats
 */

export const SEATS = [0, 1, 2];
const SEAT_NUMBERS = "①②③";

/** @param {Company} company @param {number} seat */
function plainName({ seats }, seat) {
  const player = seats[seat];
  if (!player) return "";
  if (player.bot) return term("bot_name", seat);
  const name = shorten(player.name);
  return showsSomething(name) ? name : say("name.guest", { number: seat + 1 });
}

/** Whether two of them would look alike, or another would look like the viewer. @param {Company} company */
function hasNamesakes(company) {
  const taken = SEATS.filter((seat) => company.seats[seat]);
  const names = taken.map((seat) => folded(plainName(company, seat)));
  const you = folded(say("you.subject"));
  const looksLikeYou = names.some((name, at) => name === you && taken[at] !== company.seat);
  return looksLikeYou || new Set(names).size < names.length;
}

/** @param {Company} company @param {number} seat @param {"subject" | "object"} [role] */
export function nameOf(company, seat, role = "subject") {
  if (seat === company.seat) return say(`you.${role}`);
  const player = company.seats[seat];
  // A namesake's number goes in front, since a narrow place cuts off the end of a name.
  const number = player && !player.bot && hasNamesakes(company) ? SEAT_NUMBERS[seat] : "";
  return number + plainName(company, seat);
}

/** @param {Company} company @param {number} seat */
export function avatar({ seats }, seat) {
  const player = seats[seat];
  const face = !player || player.bot ? icon("bot") : initialOf(player.name) || icon("person");
  return el("span", { class: `avatar colour-${seat}`, "aria-hidden": true }, face);
}

/** @param {number} points */
export function signed(points) {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}
