// The HTTP routes. Every address is relative, so that the page works under a sub-path.

import { explain, say } from "../base/words.js";

/** @import { Info, Invitation, Refusal, Seated } from "./protocol.js" */

export class Failure extends Error {
  /** @param {Refusal | null} refusal Null if the server was not reached. @param {number} status */
  constructor(refusal, status) {
    super(refusal ? refusal.code : "unreachable");
    this.refusal = refusal;
    this.status = status;
  }
}

/** Fit to show, in the language of the moment. @param {unknown} error */
export function reason(error) {
  return error instanceof Failure && error.refusal
    ? explain(error.refusal)
    : say("net.unreachable");
}

/** @param {string} path @param {{body?: object, token?: string}} [options] */
async function request(path, { body, token } = {}) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (body) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 15000);
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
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

/** @returns {Promise<Info>} */
export async function fetchInfo() {
  return (await request("info")).json();
}

/** @param {string} name @param {string[]} bots @returns {Promise<Seated>} */
export async function createTable(name, bots) {
  return (await request("tables", { body: { name, bots } })).json();
}

/** @param {string} name @returns {Promise<Seated>} */
export async function createGuidedTable(name) {
  return (await request("guided-tables", { body: { name } })).json();
}

/** @param {string} code @returns {Promise<Invitation>} */
export async function fetchInvitation(code) {
  return (await request(tablePath(code))).json();
}

/** @param {string} code @param {string} name @returns {Promise<Seated>} */
export async function takeSeat(code, name) {
  return (await request(`${tablePath(code)}/seats`, { body: { name } })).json();
}

/** @param {string} code @param {string} token @param {number} match */
export async function fetchRecord(code, token, match) {
  return (await request(`${tablePath(code)}/record?match=${match}`, { token })).blob();
}

/** @param {string} code @param {string} token */
export async function fetchPersonalQr(code, token) {
  return (await request(`${tablePath(code)}/qr`, { token })).blob();
}
