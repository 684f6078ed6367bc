// The host's choices before the first deal.

import { el } from "../base/dom.js";
import { segments, switchRow } from "../base/widgets.js";
import { say, term } from "../base/words.js";
import { noCoachNote } from "../coach/missing.js";
import { openSheet } from "./sheet.js";

/** @import { Client } from "../net/client.js" */
/** @import { Settings, State } from "../net/protocol.js" */

/** The summary names only the rules that differ from these. The server may leave out one that is off. */
const USUAL_RULES = {
  bare_planes: false,
  sisters_ka2: true,
  split_jokers_resist: false,
  open_sides: false,
};
const CHOICES = { rounds: [null, 1, 3, 6, 10], timer: [null, 15, 30, 60, 120] };

/** @param {State} state */
export function settingsSummary({ settings, coach }) {
  const { rounds, timer, counter, advice, rules } = settings;
  const unusual = Object.entries(USUAL_RULES).filter(([rule, usual]) => rules[rule] === !usual);
  return [
    rounds ? say("summary.rounds", { rounds }) : say("summary.endless"),
    timer ? say("summary.timer", { timer }) : say("summary.no_timer"),
    counter ? say("summary.counter") : "",
    advice && coach ? say("summary.advice") : "",
    ...unusual.map(([rule, usual]) =>
      say(usual ? "summary.rule_off" : "summary.rule_on", { rule })
    ),
  ].filter(Boolean);
}

/** @param {State} state @param {(changes: Partial<Settings>) => void} change */
function drawSettings({ settings, coach }, change) {
  const rules = { ...USUAL_RULES, ...settings.rules };
  /** @param {"rounds" | "timer"} name */
  const choice = (name) => {
    const label = say(`settings.${name}`);
    const values = [...new Set([...CHOICES[name], settings[name]])];
    const options = segments(
      { name, label, values, chosen: settings[name] },
      (value) => (value === null ? say(`settings.no_${name}`) : String(value)),
      (value) => change({ [name]: value })
    );
    return el("section", "prose", el("h3", {}, label), options);
  };
  /** @param {"counter" | "advice"} name */
  const allowance = (name) =>
    switchRow(`allow-${name}`, say(`settings.${name}`), settings[name], () =>
      change({ [name]: !settings[name] })
    );
  return [
    choice("rounds"),
    choice("timer"),
    allowance("counter"),
    coach ? allowance("advice") : noCoachNote("quiet footnote"),
    el("section", "prose", el("h3", {}, say("settings.house"))),
    ...Object.entries(rules).map(([rule, on]) =>
      switchRow(`rule-${rule}`, term("house", rule), on, () =>
        change({ rules: { ...rules, [rule]: !on } })
      )
    ),
  ];
}

/** @param {Client} client */
export function openSettings(client) {
  openSheet({
    title: "settings.title",
    facts: () => client.state && client.state.settings,
    draw: () =>
      client.state
        ? drawSettings(client.state, (settings) => client.send("settings", { settings }))
        : [],
  });
}
