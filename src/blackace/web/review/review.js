// The review of one finished round. At a table it uses the seat's socket, so the seat stays taken.

import { button, el, redraw, showScreen } from "../base/dom.js";
import { showAddress } from "../base/history.js";
import { icon } from "../base/icons.js";
import { announce } from "../base/notices.js";
import { iconButton } from "../base/widgets.js";
import { explain, say } from "../base/words.js";
import { noCoachNote, reviewKey } from "../coach/unavailable.js";
import { sidesAreOpen } from "../table/sides.js";
import { addressAtAction } from "./address.js";
import { pointsPlot, suspicionPlot } from "./curves.js";
import { drawPlot } from "./plot.js";
import { Stepper } from "./stepper.js";
import { keepSeatDuringPractice, reasonToReturn } from "./return-prompt.js";
import { drawCostliest, drawProgress, drawSummary } from "./verdicts.js";

/** @import { Client } from "../net/client.js" */
/** @import { Dealt, Progress, Refusal, ReplayAnswer, Review } from "../net/protocol.js" */
/** @import { Place } from "./address.js" */

// Safari refuses more than a hundred changes of address in half a minute.
const ADDRESS_DELAY = 300;

export class ReviewScreen {
  /** @param {Client} client @param {Place} place @param {(place: Place | null) => void} go Null leads to the table. */
  constructor(client, { match, round, action }, go) {
    this.client = client;
    this.which = { match, round };
    this.go = go;
    this.step = action ? action - 1 : 0;
    this.opensAtMove = Boolean(action);
    /** @type {ReplayAnswer | null} */
    this.replay = null;
    /** @type {Review | null} */
    this.review = null;
    /** @type {Refusal | null} */
    this.refusal = null;
    /** @type {Progress} */
    this.progress = { done: 0, total: 0, compiling: false };
    /** The ids of the requests that await their answers. @type {number[]} */
    this.asked = [];
    /** @type {ReturnType<typeof drawPlot>[]} */
    this.plots = [];
    this.leaving = false;
    this.addressTimer = 0;
    this.ways = {
      seek: (/** @type {number} */ step) => this.seek(step),
      show: (/** @type {number} */ number) => this.show(number),
      tryAgain: (/** @type {number} */ number) => this.tryAgain(number),
      changed: () => this.update(),
    };
    const { seek, tryAgain, changed } = this.ways;
    this.stepper = new Stepper({ seek, tryAgain, changed });
    this.bar = el("div", "bar");
    this.call = el("div", { class: "return-prompt", role: "status" });
    this.verdicts = el("div", "verdicts");
    this.curves = el("div", "curves");
    const body = el("div", "review-body", this.verdicts, this.stepper.node, this.curves);
    this.node = el("div", { class: "review", tabindex: -1 }, this.bar, this.call, body);
    this.node.addEventListener("keydown", (event) => this.press(event));
    showScreen(this.node, "review");
    this.node.focus();
  }

  lacksCoach() {
    const { client, refusal } = this;
    return refusal ? refusal.code === "no_coach" : Boolean(client.state && !client.state.coach);
  }

  /** Requests are lost with the socket, so they are sent again when it reconnects. */
  ask() {
    if (!this.client.online) this.asked = [];
    else if (!this.asked.length && !this.refusal) {
      const missing = [!this.replay && "replay", !this.review && !this.lacksCoach() && "review"];
      this.asked = missing.map((type) => (type ? this.client.send(type, this.which) : 0));
    }
  }

  /** @param {any} message @returns {boolean} Whether it was for this review. */
  hear(message) {
    const { match, round } = this.which;
    if (message.type === "review_progress" && message.match === match && message.round === round) {
      this.progress = message;
    } else if (!message.id || !this.asked.includes(message.id)) return false;
    else if (message.type === "error") this.refusal = message;
    else if (message.type === "replay") this.replay = message;
    else {
      this.review = message;
      announce(String(drawSummary(message).textContent));
    }
    this.update();
    return true;
  }

  update() {
    const { client, replay, review } = this;
    const now = /** @type {Dealt} */ (client.state);
    // Names and rules may have changed since that round.
    const state = replay ? /** @type {Dealt} */ (replay.state) : now;
    this.ask();
    this.drawBar(now);
    const call = client.isSeated && reasonToReturn(now);
    redraw(this.call, call, () => [
      call &&
        button(
          "return-prompt",
          "",
          () => this.go(null),
          el("span", {}, say(call)),
          icon("forward")
        ),
    ]);
    redraw(this.verdicts, [Boolean(review), Boolean(replay), this.refusal, this.progress], () =>
      review ? [drawSummary(review), drawCostliest(state, review, this.ways)] : [this.drawWait()]
    );
    this.stepper.node.hidden = !replay;
    if (!replay) return;
    this.step = Math.max(0, Math.min(this.step, replay.actions.length));
    this.stepper.update({ state, seat: state.seat, replay, review, step: this.step });
    if (this.opensAtMove && (review || this.lacksCoach())) {
      this.opensAtMove = false;
      this.stepper.node.scrollIntoView({ block: "nearest" });
    }
    if (!review) return;
    redraw(this.curves, null, () => {
      const plots = [pointsPlot(replay, review)];
      if (!sidesAreOpen(state)) plots.push(suspicionPlot(state, replay, review));
      this.plots = plots.map((plot) => drawPlot(plot, this.ways.seek));
      return this.plots.map(({ node }) => node);
    });
    this.plots.forEach(({ point }) => point(this.step));
  }

  /** @param {Dealt} state */
  drawBar(state) {
    const { match, round } = this.which;
    const lately = match === state.match ? state.round - (state.reveal ? 0 : 1) : 0;
    const finished = Math.max(round, lately, this.replay ? this.replay.rounds : 0);
    const leave = say(this.client.isSeated ? "review.back" : "games.back");
    /** @param {string} name @param {string} picture @param {number} to */
    const turnTo = (name, picture, to) => {
      const node = iconButton(name, picture, say(`review.${name}`), () =>
        this.go({ match, round: to })
      );
      node.disabled = to < 1 || to > finished;
      return finished > 1 && node;
    };
    redraw(this.bar, finished, () => [
      iconButton("leave-review", "close", leave, () => this.go(null)),
      turnTo("earlier", "back", round - 1),
      el("h1", {}, say(reviewKey(state, state.origin ? "practice_title" : "title"), { round })),
      turnTo("later", "forward", round + 1),
    ]);
  }

  drawWait() {
    if (this.lacksCoach()) return el("div", "panel", noCoachNote());
    if (!this.refusal) return drawProgress(this.progress);
    const again = () => {
      this.refusal = null;
      this.asked = [];
      this.update();
    };
    return el(
      "div",
      "panel",
      el("p", { role: "alert", "data-test": "refusal" }, explain(this.refusal)),
      el("div", "chips", button("ask-again", "chip", again, say("app.retry")))
    );
  }

  /** @param {number} step */
  seek(step) {
    this.step = step;
    this.update();
    clearTimeout(this.addressTimer);
    const note = () =>
      this.node.isConnected && showAddress(addressAtAction(this.step + 1), "replace");
    this.addressTimer = setTimeout(note, ADDRESS_DELAY);
  }

  /** @param {number} action */
  show(action) {
    this.seek(action - 1);
    this.stepper.slider.focus({ preventScroll: true });
    this.stepper.node.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} action */
  async tryAgain(action) {
    if (this.leaving) return;
    this.leaving = true;
    const seating = await this.client.ask("try_again", { ...this.which, action });
    this.leaving = false;
    if (!seating) return;
    const { code, isSeated, state } = this.client;
    if (state && !state.origin) keepSeatDuringPractice(isSeated ? code : null);
    location.assign(`?table=${seating.table}${seating.player ? "" : `#token=${seating.token}`}`);
  }

  /** @param {KeyboardEvent} event */
  press({ key, target, altKey, metaKey }) {
    if (key === "Escape") this.go(null);
    else if (target === this.stepper.slider || altKey || metaKey) return;
    else if (key === "ArrowLeft") this.seek(this.step - 1);
    else if (key === "ArrowRight") this.seek(this.step + 1);
  }
}
