// One seat's socket, kept alive: it notices silence, and connects again by itself.

import { tablePath } from "./api.js";

/** @import { Changes, Dealt, Refusal } from "./protocol.js" */

const PING_EVERY = 2500;
const QUIET_AFTER = 2000;
const DEAD_AFTER = 9000;
const LONGEST_RETRY = 3000;
/** After these close codes, connecting again would get the same refusal. */
const FINAL_CLOSES = [4401, 4403, 4404, 4409];
/** A right token is never held to the limit on guesses, so that refusal too is final. */
const FINAL_REASONS = ["too_many_guesses", "table_damaged"];
const PAST_A_LIMIT = 4429;

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} message
 * @property {() => void} lost It is already trying again.
 * @property {(closeCode: number, why: string) => void} ended
 */

/** @typedef {{type?: "watch", token?: string, review?: {match: number, round: number}}} Hello */

/** @param {Dealt} state @param {Changes} changes @returns {Dealt} */
function withChanges(state, changes) {
  const events = [...state.view.events, ...changes.events];
  return { ...state, ...changes.state, view: { ...state.view, ...changes.view, events } };
}

export class Connection {
  /** @param {string} code @param {Hello} hello @param {Listener} listener */
  constructor(code, hello, listener) {
    // An empty hello is sent in the socket's address, which saves a round trip.
    this.saysHello = Object.keys(hello).length > 0;
    const path = `api/${tablePath(code)}/socket${this.saysHello ? "" : "?hello=cookie"}`;
    this.url = new URL(path, location.href).href.replace(/^http/, "ws");
    this.hello = hello;
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.heardAt = 0;
    this.failures = 0;
    this.retry = 0;
    this.ended = false;
    /** Why the server turned the last try away, if it was for a limit. @type {Refusal | null} */
    this.refusal = null;
    this.heartbeat = setInterval(() => this.beat(), PING_EVERY);
    window.addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    this.open();
  }

  /** @param {object} message @returns {boolean} Whether it left. Nothing is queued for later. */
  send(message) {
    if (!this.socket || this.socket.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  open() {
    clearTimeout(this.retry);
    const socket = (this.socket = new WebSocket(this.url));
    this.heardAt = Date.now();
    /** A refusal of the socket itself comes just before the close. @type {Refusal | null} */
    let refusal = null;
    /** @type {Dealt} */
    let state;
    if (this.saysHello)
      socket.onopen = () => this.send({ type: "hello", ...this.hello, changes: true });
    socket.onmessage = (event) => {
      let message = JSON.parse(event.data);
      this.heardAt = Date.now();
      if (message.type === "changes") message = withChanges(state, message);
      if (message.type === "state") {
        state = message;
        this.failures = 0;
        this.refusal = null;
      }
      // Only `hello` and `ping` have no id, and the player sent neither.
      if (message.type === "error" && !message.id) refusal = message;
      else this.listener.message(message);
    };
    socket.onclose = ({ code, reason }) => {
      this.refusal = code === PAST_A_LIMIT ? refusal : null;
      if (FINAL_CLOSES.includes(code) || FINAL_REASONS.includes(reason)) this.end(code, reason);
      else this.drop();
    };
  }

  beat() {
    if (!this.socket) return;
    const silence = Date.now() - this.heardAt;
    if (silence > DEAD_AFTER) this.drop();
    // It pings only in silence. At a lively table, pings would be most of the traffic.
    else if (silence > QUIET_AFTER) this.send({ type: "ping" });
  }

  /** Timers stand still in a locked phone, so look at once when it wakes. */
  wake() {
    this.beat();
    if (!this.socket && !this.ended) this.open();
  }

  /** A dead socket can take minutes to close, so it is abandoned and not waited for. */
  drop() {
    const { socket } = this;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    this.socket = null;
    // A random wait keeps the phones that lost one server from all returning at once.
    const wait = Math.min(LONGEST_RETRY, 300 * 2 ** this.failures++) * (0.6 + 0.4 * Math.random());
    this.retry = setTimeout(() => this.open(), wait);
    this.listener.lost();
  }

  /** @param {number} closeCode @param {string} why */
  end(closeCode, why) {
    this.ended = true;
    this.socket = null;
    clearInterval(this.heartbeat);
    this.listener.ended(closeCode, why);
  }
}
