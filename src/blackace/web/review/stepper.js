// Walking through a round: the controls, the board and the commentary.

import { button, el, redraw } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { iconButton, segments } from "../base/widgets.js";
import { say, term } from "../base/words.js";
import { drawBoard, drawCommentary } from "./board.js";

export class Stepper {
  /** @param {{seek: (step: number) => void, tryAgain: (action: number) => void, changed: () => void}} ways */
  constructor({ seek, tryAgain, changed }, sight = "own") {
    this.step = 0;
    this.sight = sight;
    this.changed = changed;
    this.slider = el("input", {
      type: "range",
      min: 0,
      "data-test": "step",
      oninput: () => seek(Number(this.slider.value)),
    });
    this.place = el("span", { class: "quiet", "data-test": "place" });
    this.sights = el("div", "sights");
    this.board = el("div", "board");
    this.commentary = el("div", { "aria-live": "polite", "data-test": "commentary" });
    this.retry = button(
      "try-again",
      "chip",
      () => tryAgain(this.step + 1),
      icon("again"),
      say("review.try_again")
    );
    this.slider.setAttribute("aria-label", say("review.steps"));
    this.node = el(
      "section",
      { class: "stepper", "aria-label": say("review.steps") },
      el(
        "div",
        "step-controls",
        iconButton("step-back", "back", say("review.previous"), () => seek(this.step - 1)),
        el("div", "slider", this.place, this.slider),
        iconButton("step-on", "forward", say("review.next"), () => seek(this.step + 1))
      ),
      this.sights,
      this.board,
      el("div", "panel commentary", this.commentary, this.retry)
    );
    const forgetHeights = () =>
      [this.board, this.node].forEach((node) => (node.style.minHeight = ""));
    window.addEventListener("resize", forgetHeights);
  }

  /** @param {import("./board.js").Moment} moment */
  update(moment) {
    const { seat, replay, review, step } = moment;
    const total = replay.actions.length;
    const place =
      step < total ? say("review.place", { number: step + 1, total }) : say("review.end");
    this.step = step;
    this.slider.max = String(total);
    this.slider.value = String(step);
    this.slider.setAttribute("aria-valuetext", place);
    this.place.textContent = place;
    this.retry.disabled = step === total || !replay.steps[step].hands[seat].length;

    const choice = {
      name: "sight",
      label: say("review.sight"),
      values: ["own", "open"],
      chosen: this.sight,
    };
    /** @param {string} sight */
    const choose = (sight) => {
      this.sight = sight;
      this.changed();
    };
    const facts = [step, Boolean(review)];
    redraw(this.sights, this.sight, () => [
      segments(
        choice,
        (sight) => term("sight", moment.state.seat === null && sight === "own" ? "one" : sight),
        choose
      ),
    ]);
    redraw(this.board, [facts, this.sight], () => [drawBoard(moment, this.sight === "open")]);
    redraw(this.commentary, facts, () => drawCommentary(moment));
    // Neither may shrink while stepping, or the buttons would move from under a finger.
    for (const node of [this.board, this.node]) node.style.minHeight = `${node.offsetHeight}px`;
  }
}
