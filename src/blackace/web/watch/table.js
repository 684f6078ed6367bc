// The table as a watcher sees it: three seats and their plays, and no hand.

import { el, redraw, showScreen } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { prefers } from "../base/storage.js";
import { actionRow, iconButton, languageButton, linkRow } from "../base/widgets.js";
import { say } from "../base/words.js";
import { fetchInvitation } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { showSeatsToAskFor } from "../screens/seat-request.js";
import { openHistory } from "../sheets/history.js";
import { openRules } from "../sheets/rules.js";
import { closeSheet, openSheet } from "../sheets/sheet.js";
import { muteButton } from "../sound/mute.js";
import { showChanges } from "../table/effects.js";
import { drawFelt } from "../table/felt.js";
import { fitFelt } from "../table/fit.js";
import { promptOf, roundTitle } from "../table/narration.js";
import { drawOpeningEvent, openingEvents } from "../table/opening.js";
import { nameOf, SEATS } from "../table/players.js";
import { Result } from "../table/result.js";
import { Seat } from "../table/seat.js";
import { drawQueuePlace } from "./queue.js";

/** @import { Client } from "../net/client.js" */
/** @import { Seen } from "../net/protocol.js" */

export class WatchedTable {
  /** @param {Client} client @param {Seen} state */
  constructor(client, state) {
    const refresh = () => this.update(this.state);
    this.client = client;
    this.state = state;
    this.drawn = false;
    /** @type {import("../table/hand.js").Hand | null} */
    this.hand = null;
    this.result = new Result(client, refresh, null);
    this.seats = SEATS.map((seat) => new Seat(client, seat));
    this.bar = el("div", "bar");
    this.opening = el("div", { class: "opening", "data-test": "opening" });
    this.prompt = el("p", { class: "prompt", "data-test": "prompt" });
    this.queue = el("div", "queue-place");

    const [near, left, right] = this.seats;
    this.middle = el("div", "middle", this.opening, near.spot);
    this.felt = drawFelt(left, right, this.middle);
    const dock = el(
      "div",
      "dock",
      el("div", "place near left", near.node),
      this.prompt,
      this.queue
    );
    this.node = el("div", "table watched", this.bar, this.felt, dock, this.result.node);
    showScreen(this.node, "watching");
    for (const type of ["resize", "noticeschange"]) window.addEventListener(type, refresh);
    setInterval(refresh, 1000); // For the clock.
  }

  /** @param {Seen} state */
  update(state) {
    if (!this.node.isConnected) return;
    const before = this.drawn ? this.state : null;
    const { room } = this.client;
    this.state = state;
    this.drawn = true;
    this.seats.forEach((seat) => seat.update(state));
    redraw(this.bar, [roundTitle(state), prefers("muted")], () => [
      iconButton("menu", "menu", say("bar.menu"), () => this.openMenu()),
      el("h1", {}, roundTitle(state)),
      el("span", "tag friend", icon("eye"), say("watch.tag")),
      muteButton(() => this.update(this.state)),
      iconButton("history", "history", say("history.title"), () => openHistory(() => this.state)),
    ]);
    const opening = openingEvents(state);
    redraw(this.opening, [opening, SEATS.map((seat) => nameOf(state, seat))], () =>
      opening.map((event) => drawOpeningEvent(state, event))
    );
    redraw(this.prompt, promptOf(state), () => [promptOf(state)]);
    redraw(this.queue, [Boolean(room), room && room.place], () => drawQueuePlace(room));
    fitFelt(this.felt);
    this.result.update(state, Boolean(before && !before.reveal && state.reveal));
    this.node.classList.toggle("ended", !this.result.node.hidden);
    showChanges(this, before, state);
  }

  openMenu() {
    const { room, code } = this.client;
    const askForMySeat = async () => {
      const invitation = await fetchInvitation(code);
      closeSheet();
      showSeatsToAskFor(invitation, () => location.reload());
    };
    openSheet({
      title: "bar.menu",
      draw: () => [
        linkRow("leave", "home", say(room ? "room.back" : "app.home"), room ? room.address : "./"),
        actionRow("rules", "book", say("rules.title"), openRules),
        languageButton("row"),
        actionRow("have-a-seat", "phone", say("request.offer"), () => oneAtATime(askForMySeat)),
      ],
    });
  }
}
