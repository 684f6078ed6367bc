// What the two plots show.

import { say } from "../base/words.js";
import { percentOf, pointsText } from "../coach/wording.js";
import { nameOf } from "../table/players.js";

/** @import { Dealt, Replay, Review } from "../net/protocol.js" */
/** @import { Plot, Point } from "./plot.js" */

/** @param {Replay} replay @param {Review} review @returns {Plot} */
export function pointsPlot({ actions, reveal }, { seat, decisions, costliest, points }) {
  const judged = decisions.filter(({ forced }) => !forced);
  /** @param {import("../net/protocol.js").Decision} decision @returns {Point} */
  const pointOf = ({ action, played_points }) => [action - 1, Number(played_points)];
  return {
    name: "points-plot",
    title: say("plot.points"),
    last: actions.length,
    ticks: reveal.black_ace === seat ? [-2, -1, 0, 1, 2] : [-1, 0, 1],
    wording: (value) => pointsText(value, 1),
    lines: [
      { label: say("plot.points_key"), points: [...judged.map(pointOf), [actions.length, points]] },
    ],
    marks: judged
      .filter(({ action }) => costliest.includes(action))
      .map((decision) => ({
        label: String(costliest.indexOf(decision.action) + 1),
        from: pointOf(decision),
        to: Number(decision.best_points),
      })),
  };
}

/**
 * The holder has nobody to suspect, and is shown what the others thought.
 * @param {Dealt} state @param {Replay} replay @param {Review} review @returns {Plot}
 */
export function suspicionPlot(state, { actions, reveal }, { seat, suspicion }) {
  const alone = reveal.black_ace === seat;
  return {
    name: "suspicion-plot",
    title: say(alone ? "plot.suspected" : "plot.suspects"),
    last: actions.length,
    ticks: [0, 0.5, 1],
    wording: (chance) => `${percentOf(chance)}%`,
    lines: [(seat + 1) % 3, (seat + 2) % 3].map((other) => ({
      label: nameOf(state, other),
      points: suspicion.map((views, step) => [
        step,
        alone ? views[other][seat] : views[seat][other],
      ]),
    })),
  };
}
