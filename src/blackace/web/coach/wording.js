// The coach's figures and moves, in words.

import { say } from "../base/words.js";
import { BLACK_ACE, ranksText } from "../cards/ranks.js";
import { nameOf } from "../table/players.js";
import { sidesAreOpen } from "../table/sides.js";

/** @import { Choice, Reason, State } from "../net/protocol.js" */
/** @import { Company } from "../table/players.js" */

/** Such as "+0.40". @param {number} points */
export function pointsText(points, digits = 2) {
  const size = Math.abs(points).toFixed(digits);
  return Number(size) === 0 ? size : `${points > 0 ? "+" : "−"}${size}`;
}

/** The server has rounded the chances so that they add up. @param {number} chance */
export function percentOf(chance) {
  return Math.round(100 * chance);
}

/** Two moves may differ only in whether they show the black ace. @param {Company & Partial<Pick<State, "view">>} state @param {Choice} choice */
export function choiceText(state, { verb, cards }) {
  const move = say(`option.${verb}`, { ranks: ranksText(cards) });
  const showsAce = cards.includes(BLACK_ACE) && !sidesAreOpen(state);
  return showsAce ? say("option.with_ace", { move }) : move;
}

/** @param {Company} state @param {Reason} reason */
export function reasonText(state, { code, details }) {
  const name = typeof details.seat === "number" ? nameOf(state, details.seat) : "";
  return say(`reason.${code}`, { ...details, name });
}
