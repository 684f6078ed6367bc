// What the page shows on a server that cannot run the coach.

import { el } from "../base/dom.js";
import { say } from "../base/words.js";

/** @import { State } from "../net/protocol.js" */

export function noCoachNote(style = "quiet") {
  return el("p", { class: style, "data-test": "no-coach" }, say("refusal.no_coach"));
}

/** Without the coach a review is only a replay, and is called one. @param {Pick<State, "coach">} state @param {"open" | "menu" | "title" | "practice_title"} part */
export function reviewKey({ coach }, part) {
  return `${coach ? "review" : "replay"}.${part}`;
}
