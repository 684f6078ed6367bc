// Calling a player back to their table from a review, or from practice that began there.

import { recall, remember } from "../base/storage.js";

/** Why the player should go back: people are waiting, or their clock is running. @param {import("../net/protocol.js").Dealt} state */
export function reasonToReturn({ seats, seat, view, reveal, settings }) {
  const people = seats.filter((player, each) => each !== seat && !player.bot && !player.autoplay);
  if (seats[seat].autoplay) return null;
  if (!reveal)
    return view.turn === seat && (people.length || settings.timer) ? "review.your_turn" : null;
  const isLast = people.length && !seats[seat].ready && people.every(({ ready }) => ready);
  return isLast ? "review.awaited" : null;
}

/** Practice from "My games" must not show the player at a table. @param {string | null} code */
export function keepSeatDuringPractice(code) {
  remember("seat-kept", code);
}

/** @param {string} code */
export function isSeatKeptAt(code) {
  return recall("seat-kept") === code;
}
