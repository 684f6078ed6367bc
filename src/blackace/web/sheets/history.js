import { el } from "../base/dom.js";
import { say } from "../base/words.js";
import { drawFan } from "../cards/card.js";
import { inPlayOrder } from "../cards/ranks.js";
import { isMove } from "../table/narration.js";
import { drawOpeningEvent } from "../table/opening.js";
import { avatar, nameOf } from "../table/players.js";
import { openSheet } from "./sheet.js";

/** @import { Seen, GameEvent } from "../net/protocol.js" */

/** @param {Seen} state @param {GameEvent} event */
function drawEvent(state, event) {
  if (!isMove(event)) return el("li", {}, drawOpeningEvent(state, event));
  return el(
    "li",
    "move",
    avatar(state, event.seat),
    el("span", "name", nameOf(state, event.seat)),
    event.type === "pass"
      ? el("span", "quiet", say("seat.pass"))
      : drawFan(inPlayOrder(event.cards))
  );
}

/** @param {() => Seen} current */
export function openHistory(current) {
  const body = openSheet({
    title: "history.title",
    facts: () => current().version,
    draw: () => {
      const state = current();
      const events = state.view.events.map((event) => drawEvent(state, event));
      return [
        events.length ? el("ol", "history", ...events) : el("p", "quiet", say("history.empty")),
      ];
    },
  });
  body.scrollTop = body.scrollHeight;
}
