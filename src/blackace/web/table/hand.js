// The player's cards: a button each, picked by a tap or a swipe.

import { el, redraw } from "../base/dom.js";
import { isSecondHalfOfDoubleTap } from "../base/double-tap.js";
import { flyIn } from "../base/motion.js";
import { say } from "../base/words.js";
import { cardName, drawCard } from "../cards/card.js";
import { BLACK_ACE } from "../cards/ranks.js";
import { layOutHand } from "./hand-layout.js";

export class Hand {
  /** @param {(cards: string[]) => void} touched */
  constructor(touched) {
    this.touched = touched;
    /** Highest first, as they lie. @type {string[]} */
    this.cards = [];
    /** @type {Map<string, HTMLButtonElement>} */
    this.buttons = new Map();
    /** @type {{first: string, last: string} | null} */
    this.swipe = null;
    this.swipedAt = -Infinity;
    // CSS chooses the cards' size, and the ruler reports it.
    this.ruler = el("span", "ruler");
    this.node = el(
      "div",
      { class: "hand", role: "group", tabindex: -1, "data-test": "hand" },
      this.ruler
    );
    this.node.addEventListener("pointerdown", (event) => this.press(event));
    this.node.addEventListener("click", (event) => this.click(event));
    window.addEventListener("pointermove", (event) => this.drag(event));
    window.addEventListener("pointerup", (event) => this.release(event));
    window.addEventListener("pointercancel", () => this.showSwipe(null));
  }

  /**
   * @param {string[]} hand
   * @param {{selected: string[], received: string[], asked: string[], markAce: boolean}} marks
   */
  update(hand, { selected, received, asked, markAce }) {
    this.cards = [...hand].reverse();
    this.node.setAttribute("aria-label", say("hand.label"));
    this.buttons.forEach((node, card) => {
      if (hand.includes(card)) return;
      if (node === document.activeElement) this.node.focus();
      node.remove();
      this.buttons.delete(card);
    });

    const { places, height } = layOutHand(
      this.cards,
      this.node.clientWidth,
      this.ruler.offsetWidth,
      this.ruler.offsetHeight
    );
    this.node.style.height = `${height}px`;
    /** @type {Element} */
    let previous = this.ruler;
    this.cards.forEach((card, at) => {
      const node =
        this.buttons.get(card) ||
        el("button", { type: "button", class: "held", "data-card": card });
      this.buttons.set(card, node);
      const marked = markAce && card === BLACK_ACE;
      const isNew = received.includes(card);
      redraw(node, [marked, isNew], () => [
        drawCard(card, marked),
        isNew && el("span", { class: "received", "data-label": say("hand.new") }),
      ]);
      node.setAttribute("aria-label", marked ? say("hand.black_ace") : cardName(card));
      node.classList.toggle("covered", places[at].covered);
      node.classList.toggle("asked", asked.includes(card));
      node.setAttribute("aria-pressed", String(selected.includes(card)));
      for (const [side, pixels] of Object.entries(places[at].box))
        node.style.setProperty(side, `${pixels}px`);
      if (!node.parentNode) previous.after(node);
      previous = node;
    });
  }

  /** @param {Element} deck */
  dealFrom(deck) {
    this.node.querySelectorAll(".card").forEach((face, at) => flyIn(face, deck, at * 25));
  }

  /** Move the focus along the hand. @param {number} step */
  moveFocus(step) {
    const at = this.cards.indexOf(cardOf(document.activeElement) || "");
    const next = at < 0 ? 0 : (at + step + this.cards.length) % this.cards.length;
    const node = this.buttons.get(this.cards[next]);
    if (node) node.focus();
  }

  /** @param {PointerEvent} event */
  press(event) {
    const card = cardOf(event.target);
    if (isSecondHalfOfDoubleTap(event)) this.swipedAt = event.timeStamp;
    else if (card && event.isPrimary && !event.button) this.showSwipe({ first: card, last: card });
  }

  /** @param {PointerEvent} event */
  drag(event) {
    if (!this.swipe || !event.isPrimary) return;
    const last = cardOf(document.elementFromPoint(event.clientX, event.clientY));
    if (last) this.showSwipe({ first: this.swipe.first, last });
  }

  /** A tap ends here too, since an unsteady finger makes no click. @param {PointerEvent} event */
  release(event) {
    if (!this.swipe || !event.isPrimary) return;
    const cards = this.swept();
    this.showSwipe(null);
    this.swipedAt = event.timeStamp;
    if (cards.length) this.touched(cards);
  }

  /** For keyboards and screen readers, which click without a pointer. @param {MouseEvent} event */
  click(event) {
    const card = cardOf(event.target);
    const byPointer = event.detail > 0 && event.timeStamp - this.swipedAt < 700;
    if (byPointer) this.node.focus();
    else if (card) this.touched([card]);
  }

  swept() {
    if (!this.swipe) return [];
    const ends = [this.cards.indexOf(this.swipe.first), this.cards.indexOf(this.swipe.last)];
    return ends.includes(-1) ? [] : this.cards.slice(Math.min(...ends), Math.max(...ends) + 1);
  }

  /** @param {Hand["swipe"]} swipe */
  showSwipe(swipe) {
    this.swipe = swipe;
    const swept = this.swept();
    this.buttons.forEach((node, card) => node.classList.toggle("swept", swept.includes(card)));
  }
}

/** @param {EventTarget | null} target */
export function cardOf(target) {
  const held = target instanceof Element && target.closest("[data-card]");
  return held instanceof HTMLElement ? held.dataset.card : undefined;
}
