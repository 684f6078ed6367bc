// The HTTP routes. Every address is relative, so that the page works under a sub-path.

import { explain, language, say } from "../base/words.js";

/** @import * as Api from "./protocol.js" */

export class Failure extends Error {
  /** @param {Api.Refusal | null} refusal Null if the server was not reached. @param {number} status */
  constructor(refusal, status) {
    super(refusal ? refusal.code : "unreachable");
    this.refusal = refusal;
    this.status = status;
  }
}

/** @param {unknown} error */
export function refusalCode(error) {
  return error instanceof Failure && error.refusal ? error.refusal.code : null;
}

/** An error's sentence for the player, in the page's current language. @param {unknown} error */
export function reason(error) {
  return error instanceof Failure && error.refusal
    ? explain(error.refusal)
    : say("net.unreachable");
}

/** @param {string} path @param {{method?: string, body?: object, token?: string}} [options] */
export async function request(path, { method, body, token } = {}) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (body) headers["Content-Type"] = body instanceof Blob ? body.type : "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 15000);
  const response = await fetch(`api/${path}`, {
    method: method || (body ? "POST" : "GET"),
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    headers,
    cache: "no-store",
    signal: patience.signal,
  }).catch(() => null);
  clearTimeout(timer);
  if (response && response.ok) return response;
  const refusal = response && (await response.json().catch(() => null));
  if (response && refusal && refusal.code) throw new Failure(refusal, response.status);
  throw new Failure(null, 0);
}

/** @param {string} code */
export function tablePath(code) {
  return `tables/${encodeURIComponent(code)}`;
}

/** @param {string} path @param {object} [body] */
export async function json(path, body) {
  return (await request(path, { body })).json();
}

/** @returns {Promise<Api.Info>} */
export function fetchInfo() {
  return json("info");
}

/** @param {"tables" | "guided-tables"} kind @param {object} body @returns {Promise<Api.Seated>} */
export function createTable(kind, body) {
  return json(kind, body);
}

/** @param {string} code @returns {Promise<Api.Invitation>} */
export function fetchInvitation(code) {
  return json(tablePath(code));
}

/** @param {string} code @param {string} name @param {boolean} unlessNamesake @returns {Promise<Api.Seated>} */
export function takeSeat(code, name, unlessNamesake) {
  return json(`${tablePath(code)}/seats`, { name, unless_namesake: unlessNamesake });
}

/** @param {string} code @param {number} seat @returns {Promise<Api.SeatRequestStatus>} */
export function requestSeat(code, seat) {
  return json(`${tablePath(code)}/seat-requests`, { seat });
}

/** @param {string} code @returns {Promise<Api.SeatRequestStatus>} */
export function fetchSeatRequest(code) {
  return json(`${tablePath(code)}/seat-requests`);
}

/** @param {string} code @param {number} match @param {string} [token] @returns {Promise<Api.FileAddress>} */
export async function addressOfRecord(code, match, token) {
  const path = `${tablePath(code)}/record/address?match=${match}&lang=${language}`;
  return (await request(path, { method: "POST", token })).json();
}

/** @returns {Promise<Api.FileAddress>} */
export function addressOfGames() {
  return json(`me/games/address?lang=${language}`, {});
}

/** @param {Blob} png @returns {Promise<Api.FileAddress>} */
export function uploadPicture(png) {
  return json("pictures", png);
}

/** @param {string} code @param {object} which @param {string} [token] @returns {Promise<Api.Share>} */
export async function shareRound(code, which, token) {
  return (await request(`${tablePath(code)}/shares`, { body: which, token })).json();
}

/** @param {string} share @returns {Promise<Api.SharedRound>} */
export function fetchSharedRound(share) {
  return json(`shares/${encodeURIComponent(share)}`);
}

/** @param {string} share @param {string} name @param {number} action @returns {Promise<Api.Seated>} */
export function trySharedRound(share, name, action) {
  return json(`shares/${encodeURIComponent(share)}/tables`, { name, action });
}

/** @returns {Promise<Api.Seated>} */
export function joinQuickMatch() {
  return json("quick-match", {});
}

/** @returns {Promise<number>} */
export async function countWaiting() {
  return (await json("quick-match")).waiting;
}

/** @param {string} seed @param {string | null} name @returns {Promise<Api.WhoIs>} */
export function createPlayer(seed, name) {
  return json("players", { seed, name });
}

/** @returns {Promise<Api.Me | null>} */
export function fetchMe() {
  return json("me?optional=true");
}

/** @param {string} before @returns {Promise<Api.RunningTables>} */
export function fetchRunningTables(before) {
  return json(`me/tables?before=${before}`);
}

/** @param {string | null} before @returns {Promise<Api.PlayedMatches>} */
export function fetchMatches(before) {
  return json(before ? `me/matches?before=${before}` : "me/matches");
}

/** @param {string} name */
export function renamePlayer(name) {
  return request("me", { method: "PATCH", body: { name } });
}

/** @param {{table: string, token: string}[]} seats @returns {Promise<string[]>} */
export async function claimSeats(seats) {
  return (await json("me/seats", { seats })).claimed;
}

/** @param {string | null} table @returns {Promise<Api.PersonalLink>} */
export function createPersonalLink(table) {
  return json("me/links", { table });
}

/** @param {string} token @param {string} seed @returns {Promise<Api.WhoIs>} */
export function previewPersonalLink(token, seed) {
  return json("sign-in/preview", { token, seed });
}

/** @param {string} token @param {string} seed @returns {Promise<Api.WhoIs>} */
export function usePersonalLink(token, seed) {
  return json("sign-in", { token, seed });
}

export function signOutOthers() {
  return request("me/sign-out-others", { method: "POST" });
}

export function forgetPlayer() {
  return request("me", { method: "DELETE" });
}
