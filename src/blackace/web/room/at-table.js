// The room, as a page at one of its tables knows it. It follows its player to a new seat.

import { say } from "../base/words.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { askForSeat } from "./api.js";
import { RoomFeed } from "./feed.js";
import { drawRoomInvitation } from "./invitation.js";

/** @import { Client } from "../net/client.js" */

/** The server counts a member as here for twice as long. */
const STILL_HERE_EVERY = 30000;

export class RoomAtTable {
  /** @param {Client} client @param {string} id @param {() => void} changed */
  constructor(client, id, changed) {
    this.client = client;
    this.isLeaving = false;
    this.feed = new RoomFeed({ id }, () => {
      this.goWhereDue();
      changed();
    });
    this.refresh();
    setInterval(() => {
      const { state } = client;
      const isPlaying = client.isSeated && state && state.view && state.view.turn !== null;
      if (!document.hidden && !isPlaying) this.refresh();
    }, STILL_HERE_EVERY);
  }

  get address() {
    return this.feed.code ? `?room=${this.feed.code}` : "./";
  }

  /** Null if the player is not in the queue. */
  get place() {
    return this.feed.page && this.feed.page.waiting;
  }

  refresh() {
    return this.feed.ask().catch(() => null); // The table's own socket tells of any trouble.
  }

  goWhereDue() {
    const { page } = this.feed;
    const { code, isSeated, connection } = this.client;
    if (!page || this.isLeaving) return;
    const isOpen = page.tables.some(({ table }) => table === code);
    if (page.my_table === code && isSeated) return;
    if (page.my_table) this.leave(`?table=${page.my_table}`);
    else if (!isOpen) this.leave(this.address);
    else if (isSeated && connection.ended)
      this.leave(page.waiting ? `?table=${code}` : this.address);
  }

  /** @param {string} address */
  leave(address) {
    this.isLeaving = true;
    location.replace(address);
  }

  sit() {
    oneAtATime(() => this.feed.withCode(askForSeat).then(() => this.refresh()));
  }

  leaveQueue() {
    oneAtATime(() => this.feed.ask("DELETE", "/seats"));
  }

  /** Who is about to take a seat, or else how many are waiting. Empty if nobody is. */
  queueText() {
    const { page } = this.feed;
    if (!page || !page.queue.length) return "";
    const [table] = page.tables.filter((each) => each.table === this.client.code);
    const leaver = table && table.making_way !== null && table.seats[table.making_way];
    if (!leaver)
      return say("room.queue", {
        names: page.queue.map((each) => this.feed.nameOf(each)).join(say("app.comma")),
      });
    const key =
      leaver.player === page.me
        ? "room.you_make_way"
        : page.waiting === 1
          ? "room.makes_way_for_you"
          : "room.makes_way_for";
    return say(key, {
      name: this.feed.nameOf(leaver.player),
      next: this.feed.nameOf(page.queue[0]),
    });
  }

  drawInvitation() {
    return this.feed.page ? drawRoomInvitation(this.feed.page) : [];
  }
}
