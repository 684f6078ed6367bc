// What the player can do with a turn. Only the server knows the rules, so it is asked.

import { announce, toast } from "../base/notices.js";
import { explain, say } from "../base/words.js";
import { pickCards } from "../cards/ranks.js";
import { whyText } from "../coach/advice.js";
import { Selection } from "./selection.js";

/** @import { Client } from "../net/client.js" */
/** @import { Advice, Dealt, Verdict } from "../net/protocol.js" */

export class Turn {
  /** @param {Client} client @param {Dealt} state @param {() => void} changed */
  constructor(client, state, changed) {
    this.client = client;
    this.state = state;
    this.changed = changed;
    this.selection = new Selection(changed);
    /** What the server made of the selection, or null until it says. @type {Verdict | null} */
    this.verdict = null;
    this.question = "";
    this.hints = 0;
    this.wantsAdvice = false;
    /** The coach's advice, or null while the coach thinks. @type {Advice | null} */
    this.advice = null;
  }

  get mine() {
    return this.state.view.turn === this.state.seat;
  }

  get returning() {
    return this.mine && this.state.view.phase === "return";
  }

  /** @param {Dealt} state */
  update(state) {
    if (state.version !== this.state.version) {
      this.hints = 0;
      this.wantsAdvice = false;
      this.advice = null;
    }
    const sameDeal = state.match === this.state.match && state.round === this.state.round;
    this.selection.keepOnly(sameDeal ? state.view.hand : []);
    this.state = state;
    this.check();
  }

  async check() {
    const { cards } = this.selection;
    const question = JSON.stringify([cards, this.mine && this.state.version, this.client.online]);
    if (question === this.question) return;
    this.question = question;
    this.verdict = null;
    if (!cards.length || this.state.view.phase === "over") return;
    const verdict = await this.client.askQuietly("check", { cards });
    if (question !== this.question) return;
    this.verdict = verdict;
    this.changed();
  }

  /** @param {string[]} cards */
  touch(cards) {
    const replaces =
      this.returning && cards.length === 1 && !this.selection.cards.includes(cards[0]);
    if (replaces) this.selection.set(cards);
    else this.selection.toggle(cards);
  }

  /** A quick player need not wait for the verdict: the server judges the action anyway. */
  play() {
    const { cards } = this.selection;
    if (!this.mine) return;
    if (!cards.length) toast(say("turn.pick_first"));
    else if (this.verdict && this.verdict.refusal) toast(explain(this.verdict.refusal));
    else this.client.act(`${this.returning ? "return" : "play"} ${cards.join(" ")}`);
  }

  pass() {
    if (this.state.can_pass) {
      this.client.act("pass");
      this.selection.set([]);
    } else if (this.mine)
      toast(say(this.returning ? "refusal.return_first" : "refusal.leader_must_play"));
  }

  hint() {
    const { legal, view, tip } = this.state;
    if (!this.mine) return;
    if (tip && tip.cards.length) this.selection.set(tip.cards);
    else if (legal.length)
      this.selection.set(pickCards(view.hand, legal[this.hints++ % legal.length].ranks));
    else toast(say("turn.cannot_beat"));
  }

  async advise() {
    if (!this.mine || (this.wantsAdvice && !this.advice)) return;
    const { version } = this.state;
    this.wantsAdvice = true;
    this.advice = null;
    this.changed();
    const advice = await this.client.ask("advice");
    if (version !== this.state.version) return;
    if (!advice) return this.dismissAdvice();
    this.advice = advice;
    this.selection.set(advice.cards);
    announce(say(`advice.${advice.verb}`, { cards: advice.cards }));
    announce(whyText(this.state, advice));
  }

  dismissAdvice() {
    this.wantsAdvice = false;
    this.changed();
  }
}
