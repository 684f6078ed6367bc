// The length and house rules of games against bots, which this device remembers.

import { recall, remember } from "../base/storage.js";
import { say } from "../base/words.js";
import {
  drawChoice,
  drawDone,
  drawHouseRules,
  houseRuleSentences,
  withChanges,
} from "./settings.js";
import { openSheet, refreshSheet } from "./sheet.js";

/** @import { Settings } from "../net/protocol.js" */

/** @returns {Pick<Settings, "rounds" | "rules">} */
export function botSettings() {
  return { rounds: null, rules: {}, ...JSON.parse(recall("bot-settings") || "{}") };
}

/** Empty for the usual game. */
export function botSettingsSummary() {
  const { rounds, rules } = botSettings();
  const length = rounds ? [say("summary.rounds", { rounds })] : [];
  return [...length, ...houseRuleSentences(rules)].join(" · ");
}

/** @param {() => void} changed */
export function openBotSettings(changed) {
  /** @param {Partial<Settings>} changes */
  const change = (changes) => {
    remember("bot-settings", JSON.stringify(withChanges(botSettings(), changes)));
    refreshSheet();
    changed();
  };
  openSheet({
    title: "settings.bots",
    facts: botSettings,
    draw: () => [
      drawChoice("rounds", botSettings().rounds, (rounds) => change({ rounds })),
      ...drawHouseRules(botSettings().rules, change),
      drawDone(null),
    ],
  });
}
