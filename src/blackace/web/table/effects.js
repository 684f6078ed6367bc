// Showing and announcing what has just happened.

import { el } from "../base/dom.js";
import { flyIn, flyAcross } from "../base/motion.js";
import { announce } from "../base/notices.js";
import { stayAwake } from "../base/wake-lock.js";
import { say } from "../base/words.js";
import { drawCard } from "../cards/card.js";
import { BLACK_ACE } from "../cards/ranks.js";
import { cue } from "../sound/cues.js";
import { isMove, promptOf, roundTitle, sentenceOf } from "./narration.js";
import { nameOf } from "./players.js";
import { sidesAreOpen } from "./sides.js";

/** @import { Seen, GameEvent } from "../net/protocol.js" */
/** @typedef {import("./table.js").Table | import("../watch/table.js").WatchedTable} Table */

/** @param {Table} table @param {Seen | null} before @param {Seen} state */
export function showChanges(table, before, state) {
  if (before && before.version === state.version) return;
  const { events, turn } = state.view;
  const sameDeal = before && before.match === state.match && before.round === state.round;
  if (!sameDeal) {
    announce(roundTitle(state));
    if (table.hand) table.hand.dealFrom(table.middle);
  }
  const news = events.slice(sameDeal ? before.view.events.length : 0);
  // After a reload or a long absence, the table is simply shown as it is.
  const caughtUp = sameDeal ? news.length <= 3 : !news.some(({ type }) => type === "play");
  if (caughtUp)
    news.forEach((event, at) => showEvent(table, state, event, sameDeal ? 0 : 500 + 900 * at));
  const isJoining = state.seat !== null && state.seats[state.seat].joining;
  if (turn !== null && !isJoining) announce(promptOf(state));
  stayAwake();
  cue(publicNews(state, caughtUp ? news : [], Boolean(caughtUp && !sameDeal)));
}

/** @param {Seen} state @param {GameEvent[]} news @param {boolean} isDeal @returns {import("../sound/cues.js").PublicNews} */
function publicNews(state, news, isDeal) {
  const { view, seat, seats, trick, reveal } = state;
  const move = news.filter(isMove).pop() || null;
  const played = move && trick[move.seat];
  const hasWon = reveal && seat !== null && reveal.points[seat] > 0;
  return {
    isDeal,
    move,
    kind: played ? played.kind : null,
    left: move ? view.counts[move.seat] : 0,
    sidesAreOpen: sidesAreOpen(state),
    isMyTurn: seat !== null && view.turn === seat && !seats[seat].autoplay,
    ending: reveal && move ? (hasWon ? "won" : "over") : null,
  };
}

/** @param {Table} table @param {Seen} state @param {GameEvent} event @param {number} delay */
function showEvent(table, state, event, delay) {
  const seat = table.seats[event.seat];
  /** @param {number} number */
  const placeOf = (number) =>
    table.hand && number === state.seat ? table.hand.node : table.seats[number].plate;
  announce(sentenceOf(state, event));

  if (event.type === "play") {
    seat.spot
      .querySelectorAll(".card")
      .forEach((card, at) => flyIn(card, placeOf(event.seat), at * 18));
    const name = nameOf(state, event.seat);
    const left = state.view.counts[event.seat];
    const move = state.trick[event.seat];
    if (left <= 2)
      announce(left ? `${name}: ${say(`warning.${left}`)}` : say("event.out", { name }));
    if (event.cards.includes(BLACK_ACE) && !sidesAreOpen(state)) {
      announce(say("event.ace_played", { name }));
      splash(table, "ace", drawCard(BLACK_ACE, true), say("event.ace_played", { name }));
    } else if (move && move.kind === "bomb") splash(table, "bomb", null, say("seat.bomb"));
  } else if (event.type === "pass") {
    // The pass that ends a trick clears the table, and would go unseen.
    if (!state.trick[event.seat]) seat.speak(say("seat.pass"), 1200);
  } else if (event.cards.length && event.to !== undefined) {
    const route = { from: placeOf(event.seat), via: table.middle, to: placeOf(event.to) };
    flyAcross(drawCard(event.cards[0]), route, delay);
  }
}

/** @param {Table} table @param {string} style @param {Node | null} picture @param {string} text */
function splash(table, style, picture, text) {
  const attributes = {
    class: `splash ${style}`,
    "aria-hidden": true,
    "data-test": `splash-${style}`,
  };
  const node = table.middle.appendChild(el("div", attributes, picture, el("p", {}, text)));
  setTimeout(() => node.remove(), picture ? 2600 : 1300);
}
