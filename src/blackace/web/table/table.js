// The table's layout: it puts the parts in their places and keeps them up to date.

import { button, el, redraw, showScreen } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { announce } from "../base/notices.js";
import { prefers, togglePreference } from "../base/storage.js";
import { iconButton } from "../base/widgets.js";
import { say, term } from "../base/words.js";
import { drawAdvice } from "../coach/advice.js";
import { drawTip, hasShownEverything, tipWords } from "../coach/guide.js";
import { originAddress } from "../review/address.js";
import { openChat } from "../sheets/chat.js";
import { openHistory } from "../sheets/history.js";
import { openMenu } from "../sheets/menu.js";
import { showMissedStandings } from "../sheets/standings.js";
import { muteButton } from "../sound/mute.js";
import { Controls } from "./controls.js";
import { drawCounter } from "./counter.js";
import { showChanges } from "./effects.js";
import { drawFelt } from "./felt.js";
import { fitFelt } from "./fit.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keyboard.js";
import { roundTitle, sideOf } from "./narration.js";
import { drawOpeningEvent, openingEvents } from "./opening.js";
import { nameOf, SEATS } from "./players.js";
import { Result } from "./result.js";
import { Seat } from "./seat.js";
import { hidesSide, sidesAreOpen } from "./sides.js";
import { Turn } from "./turn.js";
import { watchersButton } from "./watchers.js";

/** @import { Preference } from "../base/storage.js" */
/** @import { Client } from "../net/client.js" */
/** @import { Dealt } from "../net/protocol.js" */

const [ICON_WIDTH, TITLE_WIDTH] = [44, 116];

export class Table {
  /**
   * @param {Client} client
   * @param {Dealt} state
   * @param {(place: import("../review/address.js").Place | null) => void} review
   */
  constructor(client, state, review) {
    const refresh = () => this.update(this.state);
    this.client = client;
    this.state = state;
    this.review = review;
    this.drawn = false;
    this.turn = new Turn(client, state, refresh);
    this.hand = new Hand((cards) => this.turn.touch(cards));
    this.controls = new Controls(this.turn, this.hand.node);
    this.result = new Result(client, refresh, review);
    this.seats = SEATS.map((seat) => new Seat(client, seat));
    this.bar = el("div", "bar");
    this.counter = el("div", "counter-place");
    this.opening = el("div", { class: "opening", role: "group", "data-test": "opening" });
    this.side = el("div", "side-place");
    this.counsel = el("div", "counsel-place");
    this.keys = el("p", "keys");

    // Seen from above, the next seat clockwise is on the player's left.
    const [own, left, right] = SEATS.map((step) => this.seats[(state.seat + step) % 3]);
    this.middle = el("div", "middle", this.opening, own.spot, this.counsel);
    this.felt = drawFelt(left, right, this.middle);
    const { prompt, buttons, advice } = this.controls;
    const ownRow = el("div", "own-row", own.node, this.side, advice);
    this.dock = el("div", "dock", prompt, buttons, this.hand.node, ownRow, this.keys);
    this.node = el("div", "table", this.bar, this.counter, this.felt, this.dock, this.result.node);
    showScreen(this.node, "table");

    // A tap on the bare table puts the selection back, as in other card games.
    this.felt.addEventListener("click", () => this.turn.selection.set([]));
    this.counsel.addEventListener("click", (event) => {
      event.stopPropagation();
      if (event.detail) this.hand.node.focus();
    });
    listenToKeys(this.turn, this.hand);
    for (const type of ["resize", "noticeschange"]) window.addEventListener(type, refresh);
    setInterval(refresh, 1000); // For the clock, and for patience running out.
  }

  /** @param {Dealt} state */
  update(state) {
    if (!this.node.isConnected) return;
    const before = this.drawn ? this.state : null;
    const { view } = state;
    this.state = state;
    this.drawn = true;
    this.node.classList.toggle("large-cards", prefers("large-cards"));
    this.node.classList.toggle("my-turn", view.turn === state.seat);

    this.turn.update(state);
    this.seats.forEach((seat) => seat.update(state));
    this.controls.update();
    this.drawBar();
    this.drawSide();
    this.drawCounsel();
    redraw(this.keys, null, () => [say("keys.short")]);
    const unseen = prefers("counter") && state.unseen;
    redraw(this.counter, unseen, () => [unseen && drawCounter(unseen)]);
    const opening = openingEvents(state);
    this.hand.update(view.hand, {
      selected: this.turn.selection.cards,
      received: opening.filter(({ to }) => to === state.seat).map(({ cards }) => cards[0]),
      asked: state.tip ? state.tip.cards : [],
      markAce: !hidesSide(state),
    });
    // Beside a tip there is room only for the learner's own part in the tribute.
    const told = opening.filter(({ seat, to }) => !state.tip || [seat, to].includes(state.seat));
    redraw(this.opening, [told, SEATS.map((seat) => nameOf(state, seat))], () =>
      told.map((event) => drawOpeningEvent(state, event))
    );
    this.opening.setAttribute("aria-label", say("history.opening"));
    fitFelt(this.felt);

    this.result.update(state, Boolean(before && !before.reveal && state.reveal));
    this.node.classList.toggle("ended", !this.result.node.hidden);
    showChanges(this, before, state);
    showMissedStandings(before, state);
  }

  showsSeats() {
    return this.node.isConnected && !this.state.reveal;
  }

  /** Takes the focus when the player comes back from a review. */
  takeFocus() {
    const opener = this.result.node.querySelector("[data-test=review]");
    (opener instanceof HTMLElement ? opener : this.hand.node).focus({ preventScroll: true });
  }

  /** @param {Preference} name */
  toggle(name) {
    togglePreference(name);
    this.update(this.state);
  }

  drawBar() {
    const { state, client } = this;
    const counting = prefers("counter");
    const taught = state.guided && hasShownEverything(state);
    const hasCounter = Boolean(state.unseen);
    const { count } = state.watchers;
    const room = this.bar.clientWidth - ICON_WIDTH * (4 + Number(hasCounter) + Number(count > 0));
    const isCrowded = room < TITLE_WIDTH * (document.body.classList.contains("big-text") ? 1.6 : 1);
    const title = roundTitle(state, isCrowded);
    redraw(this.bar, [title, hasCounter, counting, taught, count, prefers("muted")], () => {
      const counter = iconButton("counter", "counter", say("bar.counter"), () =>
        this.toggle("counter")
      );
      counter.setAttribute("aria-pressed", String(counting));
      return [
        iconButton("menu", "menu", say("bar.menu"), () => openMenu(this)),
        el("h1", {}, title),
        watchersButton(() => this.state),
        hasCounter && counter,
        muteButton(() => this.update(this.state)),
        iconButton("history", "history", say("history.title"), () => openHistory(() => this.state)),
        leaveLink(state) || iconButton("chat", "chat", say("bar.chat"), () => openChat(client)),
      ];
    });
  }

  drawCounsel() {
    const { turn } = this;
    const tip = tipWords(this.state);
    const advised = turn.wantsAdvice;
    this.node.classList.toggle("advised", advised);
    this.node.classList.toggle("counselled", advised || Boolean(tip));
    const changed = redraw(
      this.counsel,
      advised ? [turn.advice, turn.selection.cards] : tip,
      () => [advised ? drawAdvice(turn) : tip && drawTip(tip)]
    );
    if (changed && tip) tip.forEach(announce);
  }

  /** Draws which side the player is on. Once hidden, it looks the same for either side. */
  drawSide() {
    const hidden = hidesSide(this.state);
    const text = hidden ? say("side.hidden") : sideOf(this.state);
    const alone = !hidden && this.state.holder === this.state.seat;
    const style = alone ? "side alone" : "side";
    this.side.hidden = this.state.seats[this.state.seat].joining;
    redraw(this.side, text, () => {
      const words = [alone && icon("s"), el("span", {}, text)];
      if (sidesAreOpen(this.state))
        return [el("p", { class: style, "data-test": "sides" }, ...words)];
      return [
        button(
          "sides",
          style,
          () => this.toggle("hide-side"),
          ...words,
          !hidden && el("span", "unseen", say("side.hide")),
          icon(hidden ? "hidden" : "eye")
        ),
      ];
    });
  }

  /** @param {number} seat @param {string} phrase */
  showChat(seat, phrase) {
    this.seats[seat].speak(term("phrase", phrase), 4000);
    announce(`${nameOf(this.state, seat)}: ${term("phrase", phrase)}`);
  }
}

/** Practice and the guided round can be left at any point. @param {Dealt} state */
function leaveLink(state) {
  const { origin, guided } = state;
  if (origin) {
    const href = originAddress(origin);
    return el("a", { class: "chip", href, "data-test": "way-back" }, say("practice.leave"));
  }
  const [style, label] = hasShownEverything(state)
    ? ["chip finish", "guided.finish"]
    : ["chip", "guided.skip"];
  return guided && el("a", { class: style, href: "./", "data-test": "skip" }, say(label));
}
