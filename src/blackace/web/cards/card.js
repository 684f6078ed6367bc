// Drawing cards. Their size comes from the CSS property --card, their width.

import { classes, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say, term } from "../base/words.js";
import { isJoker } from "./ranks.js";

/** A card's name in words, for screen readers. @param {string} card */
export function cardName(card) {
  return isJoker(card) ? term("rank", card) : say("spoken.card", { rank: card[0], suit: card[1] });
}

/** @param {string} card @param {boolean} [marked] Whether to gild it as the black ace. */
export function drawCard(card, marked = false) {
  const [rank, suit] = card;
  const red = card === "R" || suit === "h" || suit === "d";
  const className = classes("card", `rank-${rank}`, red && "red", marked && "black-ace");
  const face = el("span", { class: className, "aria-hidden": true });
  if (isJoker(card)) {
    // The letters are a picture, drawn by CSS, and no part of the card's name.
    const letters = [...term("joker_index", card)].map((letter) =>
      el("span", { "data-label": letter })
    );
    face.append(el("span", "joker-index", ...letters), icon(card === "R" ? "sun" : "moon", "pip"));
  } else {
    face.append(el("span", "index", term("rank", rank)), icon(suit, "suit"), icon(suit, "pip"));
    if ("JQK".includes(rank)) face.append(icon(rank, "emblem"));
  }
  return face;
}

/** Overlapping cards, which wrap into rows when there are many. @param {string[]} cards */
export function drawFan(cards) {
  const attributes = { class: "fan", role: "img", "aria-label": cards.map(cardName).join(", ") };
  return el("span", attributes, ...cards.map((card) => drawCard(card)));
}
