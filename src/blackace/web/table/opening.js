// What happened before the first play: the face-up card, or tribute and its return.

import { el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { drawFan } from "../cards/card.js";
import { isMove, sentenceOf } from "./narration.js";

/** @import { Seen, GameEvent } from "../net/protocol.js" */

const ROOM_FOR_EVENTS = 4;

/** These events stay on the felt until the player's own first move. @param {Seen} state */
export function openingEvents({ view, seat }) {
  const moved = view.events.some((event) => isMove(event) && [null, event.seat].includes(seat));
  // With two tributes and two returns, the black ace's showing gives way. The seats still mark it.
  return moved ? [] : view.events.filter((event) => !isMove(event)).slice(-ROOM_FOR_EVENTS);
}

/** @param {Seen} state @param {GameEvent} event */
export function drawOpeningEvent(state, event) {
  const cards = event.cards.length ? drawFan(event.cards) : el("span", "no-card", icon("close"));
  return el("div", "happening", cards, el("p", {}, sentenceOf(state, event)));
}
