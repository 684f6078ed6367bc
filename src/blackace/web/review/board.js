// The table at one step of a finished round, and what was done next.

import { classes, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say, term } from "../base/words.js";
import { drawFan } from "../cards/card.js";
import { inPlayOrder } from "../cards/ranks.js";
import { choiceText, percentOf, pointsText } from "../coach/wording.js";
import { sentenceOf } from "../table/narration.js";
import { avatar, nameOf } from "../table/players.js";
import { drawComparison } from "./verdicts.js";

/** @import { Dealt, Decision, Replay, Review } from "../net/protocol.js" */
/** @import { Company } from "../table/players.js" */
/** @typedef {{state: Company & Partial<Pick<Dealt, "view">>, seat: number, replay: Replay, review: Review | null, step: number}} Moment */

/** @param {number} count */
function drawBacks(count) {
  const backs = Array.from({ length: count }, () => el("span", "card back"));
  return el("span", { class: "fan", role: "img", "aria-label": term("cards", count) }, ...backs);
}

/**
 * @param {Pick<Replay["steps"][0], "trick" | "standing">} table
 * @param {number} seat
 * @param {string[] | null} cards Null if they lie face down.
 * @param {number} count
 */
export function drawMoveAndHand({ trick, standing }, seat, cards, count) {
  const move = trick[seat];
  const hand = cards ? drawFan([...cards].reverse()) : drawBacks(count);
  return [
    el(
      "div",
      classes("lane-move", standing !== seat && "beaten"),
      move && (move.cards.length ? drawFan(inPlayOrder(move.cards)) : say("seat.pass"))
    ),
    el(
      "div",
      "lane-hand",
      count ? hand : el("span", "quiet", say("seat.out")),
      count > 0 && el("span", { class: "lane-count", "aria-hidden": true }, String(count))
    ),
  ];
}

/** @param {Moment} moment @param {number} seat @param {boolean} open */
function drawSeat({ state, seat: own, replay, review, step }, seat, open) {
  const { hands, turn, holder } = replay.steps[step];
  const hand = hands[seat];
  const known = open ? replay.reveal.black_ace : holder;
  const chance = review && known === null && seat !== own && review.suspicion[step][own][seat];
  const cards = open || seat === own ? hand : null;
  return el(
    "li",
    { class: classes("lane", turn === seat && "on-turn"), "data-test": `lane-${seat}` },
    el(
      "div",
      "lane-who",
      avatar(state, seat),
      el(
        "div",
        {},
        el("span", "name", nameOf(state, seat)),
        known === seat && el("span", "tag ace", icon("s"), say("seat.holder")),
        typeof chance === "number" &&
          el("span", "tag", say("review.suspected", { percent: percentOf(chance) })),
        turn === seat && el("span", "unseen", say("seat.on_turn"))
      )
    ),
    ...drawMoveAndHand(replay.steps[step], seat, cards, hand.length)
  );
}

/** @param {Moment} moment @param {boolean} open */
export function drawBoard(moment, open) {
  const seats = [1, 2, 0].map((step) => (moment.seat + step) % 3);
  return el("ol", "lanes", ...seats.map((seat) => drawSeat(moment, seat, open)));
}

/** @param {Moment["state"]} state @param {Decision} decision @param {string} madeBy */
function drawJudgement(state, decision, madeBy) {
  if (!decision.own) return el("p", "quiet", term("made_by", madeBy));
  if (decision.mistake) return drawComparison(state, decision);
  const points = pointsText(decision.played_points || 0);
  const key = decision.forced ? "review.forced" : decision.cost ? "review.close" : "review.best";
  return el("p", "quiet", say(key, { points, move: choiceText(state, decision.best_move) }));
}

/** @param {Moment} moment */
export function drawCommentary({ state, replay, review, step }) {
  const { opening, actions, reveal } = replay;
  if (step === actions.length) {
    return [el("p", {}, say(`result.${reveal.result}`, { name: nameOf(state, reveal.black_ace) }))];
  }
  const decision = review && review.decisions.find(({ action }) => action === step + 1);
  const coming = el(
    "p",
    "coming",
    say("review.coming", { move: sentenceOf(state, actions[step]) })
  );
  return [
    ...(step ? [] : opening.map((event) => el("p", "quiet", sentenceOf(state, event)))),
    !(decision && decision.mistake) && coming,
    decision && drawJudgement(state, decision, reveal.made_by[step]),
  ];
}
