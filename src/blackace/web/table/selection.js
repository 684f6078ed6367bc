// The cards that the player has picked. It outlives every update that leaves them in the hand.

import { pickCards } from "../cards/ranks.js";

export class Selection {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    /** The picked cards, in the order of picking. @type {string[]} */
    this.cards = [];
  }

  /** @param {string[]} cards */
  set(cards) {
    this.cards = cards;
    this.changed();
  }

  /** Pick them all, or put them back if all were picked. @param {string[]} cards */
  toggle(cards) {
    const others = this.cards.filter((card) => !cards.includes(card));
    this.set(cards.every((card) => this.cards.includes(card)) ? others : [...others, ...cards]);
  }

  /** Pick one more of a rank, or put them back when there is none. @param {string[]} hand @param {string} rank */
  addRank(hand, rank) {
    const more = pickCards(
      hand.filter((card) => !this.cards.includes(card)),
      rank
    );
    this.set(
      more.length ? [...this.cards, ...more] : this.cards.filter((card) => card[0] !== rank)
    );
  }

  /** Forget the cards that are not in `hand`, in the course of an update. @param {string[]} hand */
  keepOnly(hand) {
    this.cards = this.cards.filter((card) => hand.includes(card));
  }
}
