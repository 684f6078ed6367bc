// The latest that the server has said about a room.

import { toast } from "../base/notices.js";
import { recall, remember } from "../base/storage.js";
import { say } from "../base/words.js";
import { Failure, refusalCode } from "../net/api.js";
import { askRoom, codeOfRoom } from "./api.js";
import { memberName, mergerNews } from "./members.js";

/** @import { RoomPage } from "../net/protocol.js" */

export class RoomFeed {
  /** @param {{code?: string, id?: string}} room Either will do. @param {() => void} changed */
  constructor({ code, id }, changed) {
    this.code = code || null;
    this.id = id || (code && recall(`room.${code.toUpperCase()}`)) || null;
    this.changed = changed;
    /** @type {RoomPage | null} */
    this.page = null;
    this.asked = 0;
    this.answered = 0;
  }

  /** Throws a `Failure`. @param {string} [method] @param {string} [path] @param {object} [body] */
  async ask(method = "GET", path = "", body) {
    const number = ++this.asked;
    const page = await this.withCode((code) => askRoom(code, method, path, body));
    // Answers may overtake each other on a slow line.
    if (number < this.answered) return;
    this.answered = number;
    Object.assign(this, { page, code: page.room, id: page.id });
    remember(`room.${page.room}`, page.id);
    tellOfMergers(page);
    this.changed();
  }

  /**
   * A member whose link was replaced finds the new one among their own rooms.
   * @template Answer @param {(code: string) => Promise<Answer>} question
   */
  async withCode(question) {
    try {
      if (this.code) return await question(this.code);
    } catch (error) {
      if (refusalCode(error) !== "unknown_room") throw error;
    }
    const code = this.id && (await codeOfRoom(this.id));
    if (!code) throw new Failure({ code: "unknown_room", message: "", details: {} }, 404);
    return question(code);
  }

  /** @param {string | null} player */
  nameOf(player) {
    return this.page ? memberName(this.page, player) : say("room.guest");
  }
}

/** Announces merged standings, once on each device, on any of the room's pages. @param {RoomPage} page */
function tellOfMergers(page) {
  const [latest] = mergerNews(page);
  const key = `merger-seen.${page.id}`;
  if (!latest || recall(key) === String(latest.time)) return;
  remember(key, String(latest.time));
  toast(latest.text);
}
