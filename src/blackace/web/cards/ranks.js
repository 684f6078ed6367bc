// Naming and arranging cards. Only the server knows which plays they make.

import { say, term } from "../base/words.js";

export const RANKS = "3456789TJQKA2BR";
export const BLACK_ACE = "As";

/** @param {string} card */
export function isJoker(card) {
  return card === "B" || card === "R";
}

/** @param {string[]} cards */
export function isBothJokers(cards) {
  return cards.length === 2 && cards.every(isJoker);
}

/** Cards by rank, the largest sets first, so that a triple comes before its wings. @param {string[]} cards */
export function setsOf(cards) {
  return [...RANKS]
    .map((rank) => cards.filter((card) => card[0] === rank))
    .filter((set) => set.length)
    .sort((a, b) => b.length - a.length || RANKS.indexOf(a[0][0]) - RANKS.indexOf(b[0][0]));
}

/** @param {string[]} cards */
export function inPlayOrder(cards) {
  return setsOf(cards).reduce((all, set) => all.concat(set), []);
}

/** Such as "33 44". @param {string[]} cards */
export function ranksText(cards) {
  const hasBoth = isBothJokers(cards.filter(isJoker));
  const sets = setsOf(hasBoth ? cards.filter((card) => !isJoker(card)) : cards).map((set) =>
    set.map((card) => term("rank", card[0])).join(set[0][0] === "T" ? "·" : "")
  );
  return (hasBoth ? [...sets, say("turn.both_jokers")] : sets).join(" ");
}

/**
 * Cards of `hand` for these ranks. Suits are drawn by chance, since a fixed order would tell the
 * others which suits the hand lacks, and the black ace comes last.
 * @param {string[]} hand
 * @param {Iterable<string>} ranks
 */
export function pickCards(hand, ranks) {
  /** @type {string[]} */
  const picked = [];
  for (const rank of ranks) {
    const free = hand.filter((card) => card[0] === rank && !picked.includes(card));
    const pool = free.length > 1 ? free.filter((card) => card !== BLACK_ACE) : free;
    if (pool.length) picked.push(pool[Math.floor(Math.random() * pool.length)]);
  }
  return picked;
}
