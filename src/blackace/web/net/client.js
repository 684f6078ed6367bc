// A seat at a table, as the screens see it: the latest state, and ways to speak to the server.

import { toast } from "../base/notices.js";
import { say } from "../base/words.js";
import { Connection } from "./connection.js";

/** @import { State } from "./protocol.js" */

export class Client {
  /**
   * @param {string} code
   * @param {import("./connection.js").Hello} hello
   * @param {import("./connection.js").Listener} listener
   */
  constructor(code, hello, listener) {
    this.code = code;
    this.token = hello.token;
    this.isSeated = !hello.review;
    this.listener = listener;
    /** @type {State | null} */
    this.state = null;
    this.stateAt = 0;
    this.online = false;
    /** The id of the action that is on its way, or 0. */
    this.acting = 0;
    this.lastId = 0;
    /** The ids of the questions whose failure is not worth telling. @type {Set<number>} */
    this.quiet = new Set();
    /** @type {Map<number, (answer: any) => void>} */
    this.askers = new Map();
    this.connection = new Connection(code, hello, {
      message: (message) => this.receive(message),
      lost: () => {
        this.online = false;
        this.acting = 0;
        this.askers.forEach((answer) => answer(null));
        this.askers.clear();
        this.quiet.clear();
        listener.lost();
      },
      ended: listener.ended,
    });
  }

  /** @param {any} message */
  receive(message) {
    if (message.type === "state") {
      if (!this.state || this.state.version !== message.version) this.acting = 0;
      this.state = message;
      this.stateAt = Date.now();
      this.online = true;
    }
    if (message.id === this.acting) this.acting = 0;
    const answer = this.askers.get(message.id);
    this.askers.delete(message.id);
    if (answer) answer(message.type === "error" ? null : message);
    if (!this.quiet.delete(message.id)) this.listener.message(message);
  }

  /** @param {string} type @param {object} [fields] @returns {number} Its id, or 0 if it did not leave. */
  send(type, fields = {}) {
    const id = ++this.lastId;
    return this.online && this.connection.send({ type, id, ...fields }) ? id : 0;
  }

  /** @param {string} type @param {object} [fields] @returns {Promise<any>} Null on any failure. */
  ask(type, fields) {
    const id = this.send(type, fields);
    return new Promise((resolve) => (id ? this.askers.set(id, resolve) : resolve(null)));
  }

  /** As `ask`, for what the page asks by itself. @param {string} type @param {object} [fields] */
  askQuietly(type, fields) {
    const answer = this.ask(type, fields);
    if (this.askers.has(this.lastId)) this.quiet.add(this.lastId);
    return answer;
  }

  /**
   * For what a player does by a tap, which must never fail without a word.
   * @param {string} type @param {object} [fields] @returns {Promise<boolean>} Whether it was done.
   */
  async order(type, fields) {
    const wasOnline = this.online;
    const done = await this.ask(type, { ...fields, ack: true });
    if (!done && !this.online) toast(say(wasOnline ? "net.unconfirmed" : "net.not_sent"));
    return Boolean(done);
  }

  /** One action for each version, so that a double tap acts once. @param {string} action */
  act(action) {
    if (this.state && !this.acting) {
      this.acting = this.send("act", { version: this.state.version, action });
    }
  }

  /** Seconds since this turn, or the wait between rounds, began. */
  waited() {
    return this.state ? this.state.waited + this.sinceState() : 0;
  }

  /** In seconds. */
  sinceState() {
    return (Date.now() - this.stateAt) / 1000;
  }
}
