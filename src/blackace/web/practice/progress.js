// "My progress": the points given away a round, over time, and the habit that costs most.

import { el, redraw } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say, term } from "../base/words.js";
import { dateText } from "../player/running.js";
import { gameAddress } from "../review/address.js";
import { drawPlot } from "../review/plot.js";
import { fetchMine } from "./collection.js";
import { showExercise } from "./position.js";

/** @import { Habit, Level, MyProgress } from "../net/protocol.js" */

const ASK_AGAIN_AFTER = 4000;

/** Noise can take a good player's figure below zero, which would only puzzle them. @param {number} points */
function figure(points) {
  return Math.max(0, points).toFixed(2);
}

/** @param {Level} level */
function figureText({ given_away, margin, rounds }) {
  return say("progress.figure", { points: figure(given_away), margin: figure(margin), rounds });
}

/** @param {Level} level */
function drawOverall(level) {
  const { casual, strong } = level.bots;
  return el(
    "section",
    { class: "panel", "data-test": "overall" },
    el("h2", {}, say("progress.headline", { points: figure(level.given_away) })),
    el(
      "p",
      {},
      say("progress.beside", {
        margin: figure(level.margin),
        rounds: level.rounds,
        casual: figure(casual),
        strong: figure(strong),
      })
    ),
    el("p", "quiet", say("progress.meaning"))
  );
}

/** @param {"holder" | "pair"} role @param {Level | null} level */
function drawRole(role, level) {
  const title = say(`progress.${role}`);
  if (!level || level.trend.length < 2) {
    const text = level ? figureText(level) : say("progress.too_few");
    return el(
      "section",
      { class: "panel", "data-test": role },
      el("h2", {}, title),
      el("p", {}, text)
    );
  }
  const values = level.trend.map(({ given_away }) => Math.max(0, given_away));
  const last = values.length - 1;
  const top = Math.ceil(2.5 * Math.max(...values, ...Object.values(level.bots))) / 2.5;
  const { node } = drawPlot({
    name: role,
    title,
    last,
    ticks: [0, top / 2, top],
    wording: (value) => value.toFixed(1),
    placeName: (at) => dateText(level.trend[at].until),
    lines: [
      { label: say("you.subject"), points: values.map((value, at) => [at, value]) },
      ...Object.entries(level.bots).map(([bot, value]) => ({
        label: term("level", bot),
        points: /** @type {[number, number][]} */ ([
          [0, value],
          [last, value],
        ]),
      })),
    ],
  });
  node.append(el("p", "quiet", figureText(level)));
  return node;
}

/** @param {Habit | null} habit */
function drawHabit(habit) {
  const heading = el("p", "quiet", say("progress.habit"));
  const panel = el("section", { class: "panel", "data-test": "habit" }, heading);
  if (!habit) {
    panel.append(el("p", {}, say("progress.no_habit")));
    return panel;
  }
  const examples = habit.examples.map((example) =>
    el(
      "a",
      { class: "chip", href: gameAddress(example.table, example), "data-test": "example" },
      icon("eye"),
      `${dateText(example.played_at)} · ${say("review.cost", { cost: example.cost.toFixed(2) })}`
    )
  );
  panel.append(
    el("h2", {}, term("habit", habit.name)),
    el("p", {}, term("habit_tip", habit.name)),
    el("p", "quiet", say("progress.habit_count", habit)),
    el("div", "chips", ...examples)
  );
  return panel;
}

/** @param {MyProgress | null} progress */
function drawProgress(progress) {
  const { rounds, needed, waiting } = progress || { rounds: 0, needed: 0, waiting: 0 };
  const working =
    waiting > 0 &&
    el("p", "working lead-in", el("span", "spinner"), say("progress.waiting", { waiting }));
  if (progress && progress.overall) {
    const { overall, habit, holder, pair } = progress;
    return [
      working,
      drawOverall(overall),
      drawHabit(habit),
      drawRole("holder", holder),
      drawRole("pair", pair),
    ];
  }
  const tooFew = el(
    "section",
    { class: "panel", "data-test": "too-few" },
    el("h2", {}, say("progress.too_few")),
    el("p", {}, say(rounds ? "progress.so_far" : "progress.none", { rounds, needed })),
    el("p", "quiet", say("progress.meaning")),
    el("div", "ways-on", el("a", { class: "button gold", href: "./" }, say("hub.play")))
  );
  return [working, tooFew];
}

export async function showProgress() {
  const body = el("div");
  /** @param {MyProgress | null} progress */
  const show = (progress) => {
    redraw(body, progress, () => drawProgress(progress));
    const again = () => fetchMine("progress").then(show, () => show(progress));
    if (progress && progress.waiting) setTimeout(again, ASK_AGAIN_AFTER);
  };
  show(await fetchMine("progress"));
  showExercise("progress", say("progress.title"), [body]);
}
