// The short illustrated rules.

import { el } from "../base/dom.js";
import { say, term } from "../base/words.js";
import { drawFan } from "../cards/card.js";
import { houseRuleSentences, unusualRules } from "./settings.js";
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

/** For each house rule, the messages that it makes untrue, and what is said instead. @type {Record<string, Record<string, string>>} */
const UNDER_HOUSE_RULES = {
  bare_planes: { "rules.differs_planes": "rules.differs_planes_bare" },
  sisters_ka2: { "rules.differs_sisters": "rules.differs_sisters_no_ka2" },
  split_jokers_resist: { "rules.tribute_text": "rules.tribute_text_split" },
  open_sides: {
    "rules.differs_alone": "rules.differs_alone_open",
    "rules.turns_text": "rules.turns_text_open",
    "rules.open_sides_text": "rules.open_sides_text_on",
  },
};

/** @type {Record<string, boolean>} */
let tableRules = {};

/** @param {Record<string, boolean>} rules Those of the table that the page is showing. */
export function followRules(rules) {
  tableRules = rules;
}

/** @param {string} key */
function sayUnderHouseRules(key) {
  const instead = unusualRules(tableRules).map((rule) => UNDER_HOUSE_RULES[rule][key]);
  return say(instead.find(Boolean) || key);
}

/** @param {string} title @param {...HTMLElement} content */
function section(title, ...content) {
  return el("section", "prose", el("h3", {}, say(title)), ...content);
}

function drawRules() {
  const differences = Object.entries(DIFFERENCES).map(([name, cards]) =>
    el(
      "li",
      {},
      drawFan(cards.split(" ")),
      el("p", {}, sayUnderHouseRules(`rules.differs_${name}`))
    )
  );
  const plays = Object.entries(PLAYS).map(([kind, cards]) =>
    el("li", {}, drawFan(cards.split(" ")), el("p", {}, term("kind", kind)))
  );
  const house = houseRuleSentences(tableRules).map((rule) => el("p", {}, rule));
  return [
    house.length > 0 && section("rules.at_this_table", ...house),
    section("rules.differences", el("ul", "differences", ...differences)),
    section("rules.plays", el("p", {}, say("rules.plays_text")), el("ul", "plays", ...plays)),
    ...TOPICS.map((topic) =>
      section(
        `rules.${topic}`,
        ...sayUnderHouseRules(`rules.${topic}_text`)
          .split("\n")
          .map((line) => el("p", {}, line))
      )
    ),
  ];
}

export function openRules() {
  openSheet({ title: "rules.title", facts: () => tableRules, draw: drawRules });
}
