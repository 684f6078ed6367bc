// The guided first round. The server chooses each tip, and this shows it.

import { classes, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say, term } from "../base/words.js";
import { nameOf } from "../table/players.js";

/** @import { Dealt, Reveal } from "../net/protocol.js" */

/** The tip's title and text, while the round is in play. @param {Dealt} state */
export function tipWords(state) {
  if (!state.tip || state.reveal) return null;
  const [left, right] = [1, 2].map((step) => nameOf(state, (state.seat + step) % 3));
  const { code } = state.tip;
  return [say(`guide_title.${code}`, { left, right }), say(`guide.${code}`, { left, right })];
}

/** @param {string[]} words */
export function drawTip([title, text]) {
  return el(
    "section",
    { class: "counsel tip", "data-test": "tip" },
    el("h2", {}, icon("bulb"), title),
    el("p", {}, text)
  );
}

/** Whether everything has been shown. @param {Dealt} state */
export function hasShownEverything({ round, view }) {
  return round > 2 || (round === 2 && view.phase !== "return");
}

/** @param {Reveal} reveal */
export function drawEndings({ result }) {
  const rows = ["win", "draw", "loss"].map((ending) =>
    el(
      "li",
      classes(ending === result && "happened"),
      term("ending", ending),
      ending === result && el("span", "tag friend", say("ending.this"))
    )
  );
  return el(
    "div",
    { class: "endings", "data-test": "endings" },
    el("h3", {}, say("guided.endings")),
    el("ul", {}, ...rows)
  );
}
