// Tribute and the return, acted out for a learner whose guided round was drawn.

import { button, el } from "../base/dom.js";
import { say } from "../base/words.js";
import { cardName, drawCard, drawFan } from "../cards/card.js";
import { BLACK_ACE } from "../cards/ranks.js";
import { closeSheet, openSheet, refreshSheet } from "../sheets/sheet.js";

const [TRIBUTE, HAND] = ["R", [BLACK_ACE, "Kh", "9c", "3d"]];

export function openTributeLesson() {
  let chosen = "";
  /** @param {string} card */
  const drawChoice = (card) => {
    const choose = () => {
      chosen = card;
      refreshSheet();
    };
    const node = button(`give-${card}`, "", choose, drawCard(card, card === BLACK_ACE));
    node.setAttribute("aria-label", cardName(card));
    node.setAttribute("aria-pressed", String(card === chosen));
    return node;
  };
  openSheet({
    title: "guide_title.return",
    facts: () => chosen,
    draw: () => {
      const isDone = Boolean(chosen) && chosen !== BLACK_ACE;
      const said = isDone ? "lesson.done" : chosen ? "refusal.return_black_ace" : "lesson.return";
      return [
        el(
          "div",
          { class: "lesson", "data-test": "lesson" },
          el("p", {}, say("lesson.tribute")),
          drawFan([TRIBUTE]),
          el("p", { role: "status" }, say(said, { cards: [chosen] })),
          el("div", {}, ...HAND.map(drawChoice))
        ),
        isDone && button("lesson-done", "button gold", () => closeSheet(), say("lesson.close")),
      ];
    },
  });
}
