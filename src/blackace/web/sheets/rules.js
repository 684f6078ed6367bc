// The short illustrated rules.

import { el } from "../base/dom.js";
import { say, term } from "../base/words.js";
import { drawFan } from "../cards/card.js";
import { openSheet } from "./sheet.js";

const DIFFERENCES = {
  alone: "As",
  jokers: "B R",
  straight: "3c 4d 5s 6h",
  sisters: "Ac Ah 2d 2s",
  bomb: "2c 2d 2h 2s",
  planes: "Kc Kd Ks",
  tribute: "R",
};

const PLAYS = {
  single: "7h",
  pair: "Qs Qd",
  triple: "6c 6h 6s",
  triple_single: "6c 6h 6s Jd",
  triple_pair: "6c 6h 6s Jd Js",
  straight: "5d 6s 7h 8c",
  sisters: "5d 5s 6h 6c",
  monoplane: "7c 7d 7s 8h 8c 8d 3s Kh",
  biplane: "7c 7d 7s 8h 8c 8d 3s 3h Kh Kc",
  bomb: "5c 5d 5h 5s",
};

const TOPICS = ["turns", "winning", "tribute", "rulings", "open_sides", "keys"];

/** @param {string} title @param {...HTMLElement} content */
function section(title, ...content) {
  return el("section", "prose", el("h3", {}, say(title)), ...content);
}

function drawRules() {
  const differences = Object.entries(DIFFERENCES).map(([name, cards]) =>
    el("li", {}, drawFan(cards.split(" ")), el("p", {}, say(`rules.differs_${name}`)))
  );
  const plays = Object.entries(PLAYS).map(([kind, cards]) =>
    el("li", {}, drawFan(cards.split(" ")), el("p", {}, term("kind", kind)))
  );
  return [
    section("rules.differences", el("ul", "differences", ...differences)),
    section("rules.plays", el("p", {}, say("rules.plays_text")), el("ul", "plays", ...plays)),
    ...TOPICS.map((topic) =>
      section(
        `rules.${topic}`,
        ...say(`rules.${topic}_text`)
          .split("\n")
          .map((line) => el("p", {}, line))
      )
    ),
  ];
}

export function openRules() {
  openSheet({ title: "rules.title", draw: drawRules });
}
