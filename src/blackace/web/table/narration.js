// The round in sentences.

import { say } from "../base/words.js";
import { nameOf } from "./players.js";
import { sidesAreOpen } from "./sides.js";

/** @import { Dealt, GameEvent, Seen } from "../net/protocol.js" */

/** @param {GameEvent} event */
export function isMove({ type }) {
  return type === "play" || type === "pass";
}

/** @param {import("./players.js").Company} state @param {GameEvent} event */
export function sentenceOf(state, { type, seat, cards, to }) {
  return say(type === "play" ? "history.played" : `event.${type}`, {
    name: nameOf(state, seat),
    to: to === undefined ? "" : nameOf(state, to, "object"),
    cards,
  });
}

/** What the table is waiting for. @param {Seen & Partial<Pick<Dealt, "legal">>} state */
export function promptOf(state) {
  const { turn, phase } = state.view;
  if (turn === null) return say("refusal.round_over");
  if (turn !== state.seat) {
    return say(phase === "return" ? "prompt.their_return" : "prompt.their_turn", {
      name: nameOf(state, turn),
    });
  }
  if (phase === "return")
    return say("prompt.return", { to: nameOf(state, Number(state.return_to)) });
  const standing = state.standing !== null && state.trick[state.standing];
  if (!standing) return say("prompt.lead");
  return say(state.legal && state.legal.length ? "prompt.follow" : "prompt.stuck", {
    kind: standing.kind,
  });
}

/** @param {Dealt} state */
export function sideOf(state) {
  const { holder, seat } = state;
  if (holder === null) return say("sides.unknown");
  if (holder === seat && sidesAreOpen(state)) return say("sides.holder_open");
  if (holder === seat) return say(state.holder_secret ? "sides.holder" : "sides.holder_shown");
  return say("sides.known", {
    holder: nameOf(state, holder),
    partner: nameOf(state, 3 - holder - seat),
  });
}

/** @param {Seen} state */
export function roundTitle({ round, settings, origin, guided, last_round }, isShort = false) {
  if (origin) return say("practice.title");
  if (guided && round <= 2) return say("guided.title");
  const rounds = last_round ? round : settings.rounds;
  if (isShort) return rounds ? `${round}/${rounds}` : `#${round}`;
  return say(rounds ? "round.of" : "round.number", { round, rounds });
}
