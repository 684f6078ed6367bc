// The shipped puzzles and quizzes, and which of them this device has done.

import { recall, remember } from "../base/storage.js";
import { json, refusalCode } from "../net/api.js";

/** @import { Puzzles } from "../net/protocol.js" */

/** @returns {Promise<Puzzles>} */
export function fetchCollection() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60000);
  return json(`puzzles?day=${local.toISOString().slice(0, 10)}`);
}

/** Null for someone who has not played yet. @param {"mistakes" | "progress"} part */
export function fetchMine(part) {
  return json(`me/${part}`).catch((error) =>
    refusalCode(error) === "no_player" ? null : Promise.reject(error)
  );
}

/** The ids that this device has done, the oldest first. */
export function doneIds() {
  return (recall("puzzles-done") || "").split(" ").filter(Boolean);
}

/** @param {string} id */
export function noteDone(id) {
  remember("puzzles-done", [...doneIds().filter((each) => each !== id), id].join(" "));
}

/** @param {Puzzles} collection @param {number} level */
export function idsAtLevel({ levels }, level) {
  return Object.keys(levels).filter((id) => levels[id] === level);
}

/** The first id that is not done, or else the one that was done longest ago. @param {string[]} ids */
export function nextOf(ids, after = "") {
  const done = doneIds();
  const at = ids.indexOf(after) + 1;
  const inTurn = [...ids.slice(at), ...ids.slice(0, at)];
  return inTurn.find((id) => !done.includes(id)) || done.find((id) => ids.includes(id)) || ids[0];
}
