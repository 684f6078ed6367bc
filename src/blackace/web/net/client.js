// A table, as the screens see it: the latest state, and ways to speak to the server.

import { toast } from "../base/notices.js";
import { say } from "../base/words.js";
import { Connection } from "./connection.js";
import { onDemand } from "./on-demand.js";

/** @import { State } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} message
 * @property {() => void} changed The socket was lost, or the table's room has news.
 * @property {(closeCode: number, why: string) => void} ended
 */

export class Client {
  /**
   * @param {string} code
   * @param {import("./connection.js").Hello} hello
   * @param {Listener} listener
   */
  constructor(code, hello, listener) {
    this.code = code;
    this.token = hello.token;
    this.isSeated = !hello.review && hello.type !== "watch";
    this.followsRoom = !hello.review;
    /** The table's room, if it has one and that has been loaded. @type {import("../room/at-table.js").RoomAtTable | null} */
    this.room = null;
    this.listener = listener;
    /** @type {State | null} */
    this.state = null;
    this.stateAt = 0;
    this.online = false;
    this.isStandingUp = false;
    /** The id of the action that awaits its answer, or 0. */
    this.acting = 0;
    this.lastId = 0;
    /** The ids of the requests whose failure is not shown to the player. @type {Set<number>} */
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
        listener.changed();
      },
      ended: async (closeCode, why) => {
        // The room may have moved this player to another table or to the queue.
        if (this.room) await this.room.refresh();
        if (!this.room || !this.room.isLeaving) listener.ended(closeCode, why);
      },
    });
  }

  /** @param {any} message */
  receive(message) {
    const isBack = message.type === "state" && !this.online;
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
    const endsMatch = message.type === "state" && message.match_over;
    if (isBack || endsMatch || message.type === "room_changed") this.refreshRoom();
  }

  async refreshRoom() {
    const id = this.followsRoom && this.state && this.state.room_id;
    const loaded = id && (await onDemand(import("../room/at-table.js")).catch(() => null));
    if (this.room) this.room.refresh();
    else if (loaded) this.room = new loaded.RoomAtTable(this, id, this.listener.changed);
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

  /** As `ask`, but a failure is not shown. It is for requests that no tap caused. @param {string} type @param {object} [fields] */
  askQuietly(type, fields) {
    const answer = this.ask(type, fields);
    if (this.askers.has(this.lastId)) this.quiet.add(this.lastId);
    return answer;
  }

  /**
   * Sends what a player asked for by a tap, and tells them if it fails.
   * @param {string} type @param {object} [fields] @returns {Promise<boolean>} Whether it was done.
   */
  async command(type, fields) {
    const wasOnline = this.online;
    const done = await this.ask(type, { ...fields, ack: true });
    if (!done && !this.online) toast(say(wasOnline ? "net.unconfirmed" : "net.not_sent"));
    return Boolean(done);
  }

  /** The server answers by closing the socket. */
  async standUp() {
    this.isStandingUp = this.online;
    this.command("stand_up");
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

  /** Seconds since the latest state arrived. */
  sinceState() {
    return (Date.now() - this.stateAt) / 1000;
  }
}
