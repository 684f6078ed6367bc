// The card counter: how many of each rank the other two hold together.

import { classes, el } from "../base/dom.js";
import { say, term } from "../base/words.js";
import { isJoker, RANKS } from "../cards/ranks.js";

/** @param {Record<string, number>} unseen */
export function drawCounter(unseen) {
  const columns = [...RANKS].reverse().map((rank) => {
    const count = unseen[rank] || 0;
    return el(
      "li",
      classes(!count && "gone", count === 4 && "all", isJoker(rank) && "joker"),
      el("span", { "aria-hidden": true }, term(isJoker(rank) ? "counter_rank" : "rank", rank)),
      el("b", { "aria-hidden": true }, String(count)),
      el("span", "unseen", `${term("rank", rank)}: ${term("cards", count)}`)
    );
  });
  return el(
    "ul",
    { class: "counter", "aria-label": say("bar.counter"), "data-test": "unseen" },
    ...columns
  );
}
