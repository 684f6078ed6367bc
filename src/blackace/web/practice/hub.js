// "Practice": today's puzzle, and every other way to get better.

import { button, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say, term } from "../base/words.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { serverHasCoach } from "../net/server.js";
import { loadMe } from "../player/identity.js";
import { learn } from "../screens/new-table.js";
import { pageBar, showPage } from "../screens/parts.js";
import { doneIds, fetchCollection, fetchMine, idsAtLevel, nextOf } from "./collection.js";
import { openStrategy } from "./strategy.js";

/** @param {string} picture @param {string} title @param {string} note */
function rowContent(picture, title, note) {
  const words = el("span", "game-words", el("span", "name", title), el("span", "quiet", note));
  return [icon(picture), words, icon("forward")];
}

/** @param {string} name @param {string} href @param {Parameters<typeof rowContent>} content */
function row(name, href, ...content) {
  const link = { class: name === "today" ? "game urgent" : "game", href, "data-test": name };
  return el("li", {}, el("a", link, ...rowContent(...content)));
}

/** @param {string[]} ids */
function countText(ids) {
  const done = doneIds().filter((id) => ids.includes(id)).length;
  return say("hub.done", { done, total: ids.length });
}

/** @param {string} title @param {HTMLElement[]} rows */
function section(title, rows) {
  return el("section", {}, el("h2", {}, say(title)), el("ul", "games", ...rows));
}

export async function showHub() {
  const [collection, me] = await Promise.all([fetchCollection(), loadMe()]);
  const mistakes = me && serverHasCoach && (await fetchMine("mistakes"));
  const { today, quizzes, levels } = collection;
  /** @param {number} level */
  const levelRow = (level) => {
    const ids = idsAtLevel(collection, level);
    const title = term("puzzle_level", level);
    return row(`level-${level}`, `?puzzle=${nextOf(ids)}`, "flag", title, countText(ids));
  };
  showPage("my-games", () => {
    const todays = doneIds().includes(today)
      ? say("hub.solved")
      : term("puzzle_level", levels[today]);
    const due = say(
      mistakes && mistakes.due ? "mistakes.due" : "mistakes.none_due",
      mistakes || {}
    );
    const guide = rowContent("book", say("hub.guide"), say("hub.guide_note"));
    const tips = rowContent("bulb", say("strategy.title"), say("strategy.note"));
    const own = [
      row("my-progress", "?practice=progress", "chart", say("progress.title"), say("hub.progress")),
      row("my-mistakes", "?practice=mistakes", "again", say("mistakes.title"), due),
    ];
    return [
      pageBar(true),
      el(
        "div",
        "games-body",
        el("div", "games-head", el("h1", {}, say("hub.title"))),
        section("hub.daily", [
          row("today", "?puzzle=today", "sun", say("puzzle.today"), todays),
          ...(serverHasCoach ? own : []),
        ]),
        section("hub.puzzles", [
          ...[1, 2, 3].map(levelRow),
          row("quiz", `?quiz=${nextOf(quizzes)}`, "s", say("quiz.title"), countText(quizzes)),
        ]),
        section("hub.rules", [
          el(
            "li",
            {},
            button("learn", "game", () => oneAtATime(learn), ...guide)
          ),
          el("li", {}, button("strategy", "game", openStrategy, ...tips)),
        ])
      ),
    ];
  });
}
