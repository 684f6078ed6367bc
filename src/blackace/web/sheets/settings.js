// A table's settings: their summary, and the controls that change them.

import { button, el } from "../base/dom.js";
import { segments, switchRow } from "../base/widgets.js";
import { say, term } from "../base/words.js";
import { noCoachNote } from "../coach/unavailable.js";
import { closeSheet } from "./sheet.js";

/** @import { Settings } from "../net/protocol.js" */
/** @typedef {Settings["rules"]} Rules */
/** @typedef {(changes: Partial<Settings>) => void} Change */

/** The server may leave out a rule that is off. */
const USUAL_RULES = {
  bare_planes: false,
  sisters_ka2: true,
  split_jokers_resist: false,
  open_sides: false,
};
const CHOICES = { rounds: [null, 1, 3, 6, 10], timer: [null, 15, 30, 60, 120] };

/** The names of those that differ from the usual game. @param {Rules} rules */
export function unusualRules(rules) {
  const differing = Object.entries(USUAL_RULES).filter(([rule, usual]) => rules[rule] === !usual);
  return differing.map(([rule]) => rule);
}

/** @param {Rules} rules */
export function houseRuleSentences(rules) {
  return unusualRules(rules).map((rule) => term(rules[rule] ? "house" : "house_off", rule));
}

/** @param {{settings: Settings, coach: boolean}} table */
export function settingsSummary({ settings, coach }) {
  const { rounds, timer, counter, advice, rules } = settings;
  return [
    rounds ? say("summary.rounds", { rounds }) : say("summary.endless"),
    timer ? say("summary.timer", { timer }) : say("summary.no_timer"),
    counter ? say("summary.counter") : "",
    advice && coach ? say("summary.advice") : "",
    ...houseRuleSentences(rules),
  ].filter(Boolean);
}

/** @template {{rules: Rules}} Some @param {Some} settings @param {Partial<Settings>} changes @returns {Some} */
export function withChanges(settings, changes) {
  return { ...settings, ...changes, rules: { ...settings.rules, ...changes.rules } };
}

/** @param {"rounds" | "timer"} name @param {number | null} chosen @param {(value: number | null) => void} choose */
export function drawChoice(name, chosen, choose) {
  const label = say(`settings.${name}`);
  const options = segments(
    { name, label, values: [...new Set([...CHOICES[name], chosen])], chosen },
    (value) => (value === null ? say(`settings.no_${name}`) : String(value)),
    choose
  );
  return el("section", "prose", el("h3", {}, label), options);
}

/** Each switch sends only its own rule, so that it cannot undo another. @param {Rules} rules @param {Change} change */
export function drawHouseRules(rules, change) {
  return [
    el("section", "prose", el("h3", {}, say("settings.house"))),
    ...Object.entries({ ...USUAL_RULES, ...rules }).map(([rule, on]) =>
      switchRow(`rule-${rule}`, term("house", rule), on, () => change({ rules: { [rule]: !on } }))
    ),
  ];
}

/** @param {Settings} settings @param {boolean} hasCoach @param {Change} change @param {"watching"[]} [more] */
export function drawSettings(settings, hasCoach, change, more = []) {
  /** @param {"counter" | "advice" | "watching"} name */
  const allowance = (name) =>
    switchRow(`allow-${name}`, say(`settings.${name}`), settings[name], () =>
      change({ [name]: !settings[name] })
    );
  return [
    drawChoice("rounds", settings.rounds, (rounds) => change({ rounds })),
    drawChoice("timer", settings.timer, (timer) => change({ timer, auto_ready: timer !== null })),
    allowance("counter"),
    hasCoach ? allowance("advice") : noCoachNote("quiet footnote"),
    ...more.map(allowance),
    ...drawHouseRules(settings.rules, change),
  ];
}

/** The Done button, which stays in sight while the rest scrolls. @param {import("../base/dom.js").Child} note */
export function drawDone(note) {
  return el(
    "div",
    "sheet-foot",
    note,
    button("done", "button gold", closeSheet, say("settings.done"))
  );
}
