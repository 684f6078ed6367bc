// A match's standings, for someone who did not see its last result.

import { button, classes, el } from "../base/dom.js";
import { recall, remember } from "../base/storage.js";
import { say } from "../base/words.js";
import { nameOf, SEATS, signed } from "../table/players.js";
import { closeSheet, openSheet, sheetIsOpen } from "./sheet.js";

/** @import { Dealt } from "../net/protocol.js" */

/** The seats in order of score, the highest first. @param {number[]} scores */
export function seatsByScore(scores) {
  return [...SEATS].sort((a, b) => scores[b] - scores[a]);
}

/** @param {number[]} scores @param {number} seat */
export function placeBadge(scores, seat) {
  const place = 1 + scores.filter((score) => score > scores[seat]).length;
  return el("span", `avatar place-${place}`, String(place));
}

/** @param {import("../table/players.js").Company} company @param {number[]} scores */
export function drawStandings(company, scores) {
  /** @param {number} seat */
  const drawRow = (seat) => {
    const name = el("span", "name", nameOf(company, seat));
    return el(
      "tr",
      classes(seat === company.seat && "own"),
      el("th", { scope: "row" }, el("div", "player", placeBadge(scores, seat), name)),
      el("td", "total", signed(scores[seat]))
    );
  };
  const order = seatsByScore(scores);
  return el("table", { class: "standings", "data-test": "standings" }, ...order.map(drawRow));
}

/** @param {string} table @param {number} match */
export function noteStandingsSeen(table, match) {
  remember("standings-seen", `${table}-${match}`);
}

/** Others can start a new match without this player. @param {Dealt | null} before @param {Dealt} state */
export function showMissedStandings(before, state) {
  const { table, match, last_match, seats, seat } = state;
  const mayHaveMissed = seats[seat].autoplay || (before && before.match !== match);
  if (!last_match || state.room_id || !mayHaveMissed || sheetIsOpen()) return;
  if (recall("standings-seen") === `${table}-${match - 1}`) return;
  openSheet({
    title: "end.standings",
    draw: () => [
      drawStandings(state, last_match.scores),
      el("p", "quiet footnote", say("end.new_match")),
      button("seen", "button gold big", closeSheet, say("end.to_the_table")),
    ],
    closed: () => noteStandingsSeen(table, match - 1),
  });
}
