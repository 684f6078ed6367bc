// This browser's player. Their key is in a cookie that no script can read.

import { randomText } from "../base/random.js";
import { keysStartingWith, recall, remember } from "../base/storage.js";
import { claimSeats, createPlayer, fetchMe, renamePlayer } from "../net/api.js";
import { notePlayersName, usableName } from "./name.js";

const SEATS_TO_A_CLAIM = 20;

/** The seed of a new key. It is stored, so that a second tab or a retry gets the same key. */
export function seed() {
  const kept = recall("seed") || randomText();
  remember("seed", kept);
  return kept;
}

/** Deletes the seed, since a script that read it could get the key. @param {string | null} name */
export function noteSignedIn(name) {
  remember("seed", null);
  notePlayersName(name);
}

/** Makes the player if there is none yet. @returns {Promise<string>} Their name, which may be empty. */
export async function ensurePlayer() {
  const who = await createPlayer(seed(), usableName() || null);
  noteSignedIn(who.name);
  const name = usableName();
  if (name && name !== who.name) await renamePlayer(name);
  return name;
}

/** Null if this browser has no player yet. */
export async function loadMe() {
  await claimStoredSeats().catch(() => null); // The tokens stay, and the next visit tries again.
  const me = await fetchMe();
  if (me) notePlayersName(me.name);
  return me;
}

/** A token that is stored for a table. The cookie takes over from it once it is claimed. @param {string} code */
export function storedToken(code) {
  return recall(`token.${code}`);
}

/** @param {string} code @param {string | null} token */
export function storeToken(code, token) {
  remember(`token.${code}`, token);
}

/** A token that cannot be claimed is kept: its seat may be another player's, or in a backup. */
export async function claimStoredSeats() {
  const seats = keysStartingWith("token.")
    .map((key) => ({ table: key.slice("token.".length), token: recall(key) || "" }))
    .filter(({ table, token }) => token && recall(`unclaimed.${table}`) !== token);
  if (seats.length) await ensurePlayer();
  while (seats.length) {
    const some = seats.splice(0, SEATS_TO_A_CLAIM);
    const claimed = await claimSeats(some);
    for (const { table, token } of some) {
      if (!claimed.includes(table)) remember(`unclaimed.${table}`, token);
      else if (storedToken(table) === token) storeToken(table, null);
    }
  }
}

/** Clears what this device stores, after the server has forgotten the player. */
export function forgetOnThisDevice() {
  const keys = ["token.", "unclaimed.", "name", "standings-seen", "room.", "merger-seen."].map(
    keysStartingWith
  );
  keys.forEach((some) => some.forEach((key) => remember(key, null)));
}
