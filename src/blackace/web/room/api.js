// The routes of a family room.

import { json, request } from "../net/api.js";

/** @import * as Api from "../net/protocol.js" */
/** @typedef {Api.Standings["period"]} Period */

/** @param {string} code */
export function roomPath(code) {
  return `rooms/${encodeURIComponent(code)}`;
}

/** @param {string} name @param {string} nonce @returns {Promise<Api.RoomName>} */
export function createRoom(name, nonce) {
  return json("rooms", { name, nonce });
}

/** Null if the player is no longer in it. @param {string} id */
export async function codeOfRoom(id) {
  /** @type {Api.MyRooms} */
  const { rooms } = await json("me/rooms");
  return (rooms.find((room) => room.id === id) || { room: null }).room;
}

/**
 * Any of the routes that answer with the room's page.
 * @param {string} code @param {string} method @param {string} path @param {object} [body]
 * @returns {Promise<Api.RoomPage>}
 */
export async function askRoom(code, method, path, body) {
  return (await request(roomPath(code) + path, { method, body })).json();
}

/** @param {string} code @returns {Promise<{table?: string}>} With no table, the player is queued. */
export function askForSeat(code) {
  return json(`${roomPath(code)}/seats`, {});
}

/** @param {string} code */
export function closeRoom(code) {
  return request(roomPath(code), { method: "DELETE" });
}

/** @param {string} code @param {Period} period @returns {Promise<Api.Standings>} */
export function fetchStandings(code, period) {
  return json(`${roomPath(code)}/standings?period=${period}`);
}

/**
 * @param {string} code @param {string} player @param {Period} period @param {number | null} before
 * @returns {Promise<Api.RoomRounds>}
 */
export function fetchRounds(code, player, period, before) {
  const query = `period=${period}${before ? `&before=${before}` : ""}`;
  return json(`${roomPath(code)}/members/${player}/rounds?${query}`);
}
