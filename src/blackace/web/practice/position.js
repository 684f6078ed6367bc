// A stopped round as one seat sees it, and the frame that every exercise is shown in.

import { classes, el, showScreen } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say } from "../base/words.js";
import { drawFan } from "../cards/card.js";
import { inPlayOrder } from "../cards/ranks.js";
import { drawMoveAndHand } from "../review/board.js";
import { isMove, sentenceOf } from "../table/narration.js";
import { nameOf, SEATS } from "../table/players.js";

/** @import { Child } from "../base/dom.js" */
/** @import { GameEvent, Line, Position } from "../net/protocol.js" */
/** @import { Company } from "../table/players.js" */

/** The other two seats get neutral names, which give nothing away. @param {Position} position @returns {Company} */
export function anonymousPlayers({ view }) {
  const name = (/** @type {number} */ seat) =>
    say(`exercise.seat_${(seat + 3 - view.seat) % 3 || 1}`);
  const seats = SEATS.map((seat) => ({ name: seat === view.seat ? "·" : name(seat), bot: null }));
  return { seat: view.seat, seats };
}

/** @param {string} name @param {string} title @param {Child[]} body @param {Child} [foot] */
export function showExercise(name, title, body, foot) {
  const back = { class: "icon-button", href: "?practice", "aria-label": say("hub.back") };
  const bar = el("div", "bar", el("a", back, icon("back")), el("h1", {}, title));
  const scroller = el("div", { class: "exercise-body", tabindex: 0 }, ...body);
  showScreen(el("div", "review exercise", bar, scroller, foot), name);
}

/** @param {Position} position @param {number} seat @param {string[] | null} open @param {number | null} holder */
function drawSeat(position, seat, open, holder) {
  const { view } = position;
  const isPartner = holder !== null && ![seat, view.seat].includes(holder) && seat !== view.seat;
  return el(
    "li",
    { class: "lane", "data-test": `lane-${seat}` },
    el(
      "div",
      "lane-who",
      el("b", {}, nameOf(anonymousPlayers(position), seat)),
      holder === seat && el("span", "tag ace", icon("s"), say("seat.holder")),
      isPartner && el("span", "tag friend", say("seat.partner"))
    ),
    ...drawMoveAndHand(position, seat, open, view.counts[seat])
  );
}

/**
 * @param {Position} position
 * @param {{withOwn: boolean, truth?: Pick<Line, "hands" | "black_ace"> | null}} shown
 */
export function drawSeats(position, { withOwn, truth }) {
  const { view, last_rival } = position;
  const seats = (withOwn ? [1, 2, 0] : [1, 2]).map((step) => (view.seat + step) % 3);
  const handOf = (/** @type {number} */ seat) =>
    truth ? truth.hands[seat] : seat === view.seat ? view.hand : last_rival;
  const holder = truth ? truth.black_ace : position.holder;
  return el("ol", "lanes", ...seats.map((seat) => drawSeat(position, seat, handOf(seat), holder)));
}

/** Turns in order, side by side. @param {Company} company @param {GameEvent[]} events */
export function drawTurns(company, events) {
  const turns = events.map((event) =>
    isMove(event)
      ? el(
          "li",
          classes("turn", event.seat === company.seat && "own"),
          el("span", "quiet", nameOf(company, event.seat)),
          event.cards.length ? drawFan(inPlayOrder(event.cards)) : el("b", {}, say("seat.pass"))
        )
      : el("li", "quiet", sentenceOf(company, event))
  );
  return el("ol", "turns", ...turns);
}

/** @param {Position} position @param {boolean} open */
export function drawStory(position, open) {
  const turns = drawTurns(anonymousPlayers(position), position.view.events);
  const summary = el("summary", {}, say("exercise.so_far"));
  return el("details", { class: "panel", open, "data-test": "story" }, summary, turns);
}
