// "How to win": a short page of strategy.

import { el } from "../base/dom.js";
import { say } from "../base/words.js";
import { drawFan } from "../cards/card.js";
import { openSheet } from "../sheets/sheet.js";

/** The cards that are shown beside each tip. */
const TIPS = {
  secret: "Ah As",
  blend_in: "4c",
  unknown: "2d B",
  known: "As",
  draw: "Kd",
  cards: "2c B R",
  tribute: "3d R",
};

function drawTips() {
  const tips = Object.entries(TIPS).map(([tip, cards]) => {
    const words = [el("h3", {}, say(`strategy.${tip}`)), el("p", {}, say(`strategy.${tip}_text`))];
    return el("li", {}, drawFan(cards.split(" ")), el("div", {}, ...words));
  });
  return [el("section", "prose", el("ul", "differences strategy", ...tips))];
}

export function openStrategy() {
  openSheet({ title: "strategy.title", facts: () => null, draw: drawTips });
}
