// The prompt and the buttons above the hand.

import { button, classes, el, redraw } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { explain, say } from "../base/words.js";
import { BLACK_ACE, isBothJokers, pickCards, ranksText } from "../cards/ranks.js";
import { promptOf } from "./narration.js";
import { nameOf } from "./players.js";
import { sidesAreOpen } from "./sides.js";

/** @import { Turn } from "./turn.js" */

/** The play button names the selection, or says why it will not do. @param {Turn} turn */
function playLabel({ selection: { cards }, verdict, returning, state }) {
  if (!cards.length) return say(returning ? "turn.return_empty" : "turn.play_empty");
  if (verdict && verdict.refusal) return explain(verdict.refusal);
  if (returning) return say("turn.return", { cards, to: nameOf(state, Number(state.return_to)) });
  const kind = verdict && verdict.kind;
  return say(kind && cards.length > 1 && !isBothJokers(cards) ? "turn.play" : "turn.play_plain", {
    kind,
    ranks: ranksText(cards),
  });
}

/** Where the button is too narrow for a reason, the reason goes into the prompt. */
function hasRoomInButton() {
  const isRoomy = matchMedia(
    "(min-width: 351px) and (orientation: portrait), (min-height: 600px) and (min-width: 560px)"
  );
  return isRoomy.matches && !document.body.classList.contains("big-text");
}

/** Another ace that could go in place of the selected black ace. @param {Turn} turn */
function spareAces({ selection: { cards }, state, returning }) {
  if (returning || sidesAreOpen(state) || !cards.includes(BLACK_ACE)) return [];
  return state.view.hand.filter((card) => card[0] === "A" && !cards.includes(card));
}

export class Controls {
  /** @param {Turn} turn @param {HTMLElement} hand Takes the focus after a tap, so that keys go on working. */
  constructor(turn, hand) {
    this.turn = turn;
    /** @param {string} name @param {() => void} action */
    const control = (name, action) =>
      button(name, "button", (event) => {
        action();
        if (event.detail) hand.focus();
      });
    this.pass = control("pass", () => turn.pass());
    this.hint = control("hint", () => turn.hint());
    this.play = control("play", () => turn.play());
    this.advice = control("advice", () => turn.advise());
    this.takeBack = control("take-back", () => turn.client.command("autoplay", { on: false }));
    this.advice.className = "chip advice";
    this.takeBack.className = "button gold take-back";
    this.play.setAttribute("aria-live", "polite");
    this.prompt = el("div", { class: "prompt", "data-test": "prompt" });
    this.buttons = el("div", "actions", this.pass, this.hint, this.play, this.takeBack);
  }

  update() {
    const { turn } = this;
    const { state, verdict } = turn;
    const active = turn.mine && turn.client.online;
    const { autoplay: automatic, joining } = state.seats[state.seat];
    const chosen = turn.selection.cards.length > 0;
    const refused = Boolean(verdict && verdict.refusal);
    const stuck = active && state.can_pass && !state.legal.length;
    const advisedToPass = turn.advice !== null && turn.advice.verb === "pass";
    const reason = refused && !hasRoomInButton() ? playLabel(turn) : null;
    const label = reason ? say("turn.no_play") : playLabel(turn);

    /** @param {HTMLElement} node @param {string} text @param {boolean} enabled @param {boolean} shown */
    const show = (node, text, enabled, shown) => {
      redraw(node, text, () => [node === this.advice && icon("bulb"), el("span", {}, text)]);
      // Not `disabled`, which would drop the keyboard's focus at the end of every turn.
      node.setAttribute("aria-disabled", String(!enabled));
      node.hidden = !shown;
    };
    show(this.pass, say("turn.pass"), active && state.can_pass, !automatic && !turn.returning);
    show(this.hint, say("turn.hint"), active, !automatic);
    show(this.play, label, active && chosen && !refused, !automatic);
    show(
      this.advice,
      say("turn.advice"),
      active,
      state.settings.advice && state.coach && !automatic
    );
    show(this.takeBack, say("turn.take_back"), turn.client.online, automatic && !joining);
    this.pass.classList.toggle("gold", stuck || (advisedToPass && !chosen));
    this.play.className = classes(
      "button play",
      active && chosen && !refused && "gold",
      refused && "refused",
      label.length > 14 && "wordy"
    );
    const usual = automatic ? say(joining ? "refusal.joining" : "turn.automatic") : promptOf(state);
    this.drawPrompt(reason || usual, Boolean(reason));
  }

  /** @param {string} text @param {boolean} isReason */
  drawPrompt(text, isReason) {
    const { turn } = this;
    const warns = !isReason && spareAces(turn).length > 0;
    const swap = () => {
      const others = turn.selection.cards.filter((card) => card !== BLACK_ACE);
      turn.selection.set([...others, ...pickCards(spareAces(turn), "A")]);
    };
    this.prompt.className = classes(
      "prompt",
      turn.mine && "mine",
      warns && "warns",
      isReason && "refuses"
    );
    redraw(this.prompt, [text, warns], () =>
      warns
        ? [
            el("p", { role: "alert", "data-test": "ace-warning" }, say("turn.ace_warning")),
            button("swap-ace", "chip small", swap, say("turn.swap_ace")),
          ]
        : [el("p", {}, text)]
    );
  }
}
