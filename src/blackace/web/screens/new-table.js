// Opening a new table.

import { randomText } from "../base/random.js";
import { say } from "../base/words.js";
import { createTable, joinQuickMatch } from "../net/api.js";
import { levels } from "../net/server.js";
import { ensurePlayer } from "../player/identity.js";
import { requireGoodName } from "../player/name.js";
import { botSettings } from "../sheets/bot-settings.js";
import { chosenLevel } from "./parts.js";
import { takeNewSeat } from "./seated.js";

/** A request keeps its nonce, so a retry after a lost answer gets the same table. @type {Map<string, string>} */
const nonces = new Map();

/** @param {"tables" | "guided-tables"} kind @param {string} namelessKey @param {object} wish */
async function open(kind, namelessKey, wish) {
  requireGoodName(true);
  const name = (await ensurePlayer()) || say(namelessKey);
  const key = JSON.stringify([kind, wish]);
  const nonce = nonces.get(key) || randomText();
  nonces.set(key, nonce);
  takeNewSeat(await createTable(kind, { ...wish, name, nonce }));
}

export function playBots() {
  const level = chosenLevel(levels);
  return open("tables", "name.me", { bots: [level, level], ...botSettings() });
}

export function playFriends() {
  return open("tables", "name.host", {});
}

export async function playQuick() {
  requireGoodName(true);
  await ensurePlayer();
  takeNewSeat(await joinQuickMatch());
}

export function learn() {
  return open("guided-tables", "name.me", {});
}
