// Who was dealt the better cards, and whether that is within ordinary luck.

import { classes, el } from "../base/dom.js";
import { say, term } from "../base/words.js";
import { openSheet } from "../sheets/sheet.js";
import { shownName } from "./members.js";

/** @import { Luck, RoomPage, Standings } from "../net/protocol.js" */

/** @param {Luck} luck */
function drawCount({ dealt, expected, verdict }) {
  const fair = el("span", "quiet", expected < 100 ? expected.toFixed(1) : expected.toFixed(0));
  return el("td", classes(verdict !== "ordinary" && "unusual"), el("b", {}, String(dealt)), fair);
}

/** @param {RoomPage} page @param {Standings} shown */
export function openLuck(page, { standings, period }) {
  const draw = () => {
    /** @type {string[]} */
    const unusual = [];
    for (const { player, luck } of standings) {
      for (const { kind, verdict } of luck.filter((each) => each.verdict !== "ordinary")) {
        unusual.push(say(`luck.${verdict}`, { name: shownName(page, player), kind }));
      }
    }
    const verdicts = unusual.length ? [...unusual, say("luck.rare")] : [say("luck.ordinary")];
    const kinds = standings[0].luck.map(({ kind }) =>
      el("th", { scope: "col" }, term("luck_column", kind))
    );
    const rows = standings.map(({ player, luck }) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, el("span", "name", shownName(page, player))),
        ...luck.map(drawCount)
      )
    );
    return [
      el(
        "div",
        { class: "verdict-of-luck", "data-test": "verdict" },
        ...verdicts.map((text) => el("p", {}, text))
      ),
      el(
        "table",
        "figures",
        el("tr", {}, el("td", "quiet", term("period", period)), ...kinds),
        ...rows
      ),
      el("p", "quiet footnote", say("luck.help")),
    ];
  };
  openSheet({ title: "luck.title", draw });
}
