// What the coach made of the round: the deal's share, and the costliest decisions.

import { button, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say } from "../base/words.js";
import { drawFan } from "../cards/card.js";
import { inPlayOrder } from "../cards/ranks.js";
import { pointsText, reasonText } from "../coach/wording.js";
import { signed } from "../table/players.js";

/** @import { Choice, Dealt, Decision, Progress, Review } from "../net/protocol.js" */

/** A deal worth less than this, either way, is called even. */
const EVEN = 0.25;

/** @param {Progress} progress */
export function drawProgress({ done, total, compiling }) {
  const text = say(compiling ? "review.compiling" : "review.working");
  const bar = el("progress", { max: total || 1, value: done, "aria-label": text });
  return el(
    "div",
    { class: "panel", "data-test": "progress" },
    el("p", "working", el("span", "spinner"), text),
    bar
  );
}

/** @param {Review} review */
export function drawSummary({ points, deal_points }) {
  const deal = Math.round(10 * deal_points) / 10;
  const luck = deal > EVEN ? "good" : deal < -EVEN ? "poor" : "even";
  const shares = { deal: pointsText(deal, 1), rest: pointsText(points - deal, 1) };
  return el(
    "section",
    { class: "panel", "data-test": "summary" },
    el("h2", {}, say("review.result", { points: signed(points) })),
    el(
      "p",
      {},
      el("b", {}, say(`review.deal_${luck}`)),
      " ",
      say(points === deal ? "review.deal_alone" : "review.deal", shares)
    )
  );
}

/** @param {string} label @param {Choice} choice @param {number | null} points */
function drawChoice(label, { cards }, points) {
  return el(
    "div",
    {},
    el("p", "quiet", `${label} `, el("b", {}, pointsText(points || 0))),
    cards.length ? drawFan(inPlayOrder(cards)) : el("span", "no-play", say("seat.pass"))
  );
}

/** @param {import("../table/players.js").Company} state @param {Decision} decision */
export function drawComparison(state, decision) {
  const kind = decision.played_move.verb === "return" ? "_return" : "";
  return el(
    "div",
    "comparison",
    drawChoice(say(`review.played${kind}`), decision.played_move, decision.played_points),
    drawChoice(say(`review.better${kind}`), decision.best_move, decision.best_points),
    decision.reason && el("p", "why", reasonText(state, decision.reason))
  );
}

/**
 * @param {Dealt} state
 * @param {Review} review
 * @param {{show: (action: number) => void, tryAgain: (action: number) => void}} ways
 */
export function drawCostliest(state, { costliest, decisions }, { show, tryAgain }) {
  const items = costliest.map((action, at) => {
    const [decision] = decisions.filter((each) => each.action === action);
    const isReturn = decision.played_move.verb === "return";
    return el(
      "li",
      { class: "mistake", "data-test": "mistake" },
      el(
        "h3",
        {},
        el("span", "mistake-rank", String(at + 1)),
        el(
          "span",
          "spacer",
          say(isReturn ? "review.the_return" : "review.move", { number: action })
        ),
        el("span", "cost", say("review.cost", { cost: decision.cost.toFixed(2) }))
      ),
      drawComparison(state, decision),
      el(
        "div",
        "chips",
        button(`show-${at}`, "chip", () => show(action), icon("eye"), say("review.show")),
        button(
          `retry-${at}`,
          "chip",
          () => tryAgain(action),
          icon("again"),
          say("review.try_again")
        )
      )
    );
  });
  return el(
    "section",
    "panel",
    el("h2", {}, say("review.costliest")),
    el("p", "quiet", say("review.fair")),
    decisions.some(({ own }) => !own) && el("p", "quiet", say("review.own_only")),
    items.length ? el("ol", {}, ...items) : el("p", "clean", icon("tick"), say("review.clean"))
  );
}
