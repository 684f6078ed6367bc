// Seats that change hands during a match.

import { say } from "../base/words.js";
import { nameOf, SEATS } from "./players.js";

/** @import { Reveal, Seen } from "../net/protocol.js" */

/** Whether its occupant came after the last deal. @param {Seen} state @param {number | null} seat */
export function isNewcomer({ seats, round }, seat) {
  return seat !== null && seats[seat].first_round > round;
}

/** A person's own score, without what others scored in that seat. @param {Seen} state @param {number} seat */
export function scoreOf(state, seat) {
  return isNewcomer(state, seat) ? 0 : state.scores[seat] - state.seats[seat].earlier_points;
}

/** The table with those who played the finished round, and their own scores. @param {Seen} state @param {Reveal} reveal @returns {Seen} */
export function asPlayed(state, { players }) {
  const seats = state.seats.map((player, seat) =>
    isNewcomer(state, seat) ? { ...player, ...players[seat], ready: false, online: true } : player
  );
  const seat = isNewcomer(state, state.seat) ? null : state.seat;
  return { ...state, seats, seat, scores: players.map(({ score }) => score) };
}

/** @param {Seen} state @param {Reveal} reveal */
export function newcomerNotes(state, reveal) {
  const played = asPlayed(state, reveal);
  const carriesOver = reveal.debts.length > 0 && !state.match_over;
  return SEATS.filter((seat) => isNewcomer(state, seat)).map((seat) => {
    const names = { name: nameOf(state, seat), old: nameOf(played, seat) };
    if (seat !== state.seat) return say("newcomer.other", names);
    return say(carriesOver ? "newcomer.you_with_debts" : "newcomer.you", names);
  });
}
