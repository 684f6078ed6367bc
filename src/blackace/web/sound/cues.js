// Chooses the sounds and vibrations at a table. Relatives sit side by side and hear each other's
// phones, so this module is given only public facts, and never a hand.

import { say, term } from "../base/words.js";
import { BLACK_ACE, isBothJokers } from "../cards/ranks.js";
import { playEffect, speak, vibrate } from "./speaker.js";

/** @import { GameEvent } from "../net/protocol.js" */

/**
 * @typedef {object} PublicNews
 * @property {boolean} isDeal
 * @property {GameEvent | null} move The play or pass just made.
 * @property {string | null} kind Of that play.
 * @property {number} left How many cards its player still has.
 * @property {boolean} sidesAreOpen
 * @property {boolean} isMyTurn
 * @property {"won" | "over" | null} ending
 */

const AFTER_THE_CALL = 0.35;

/** As the Dou Dizhu apps call it: 对三, 不要, 炸弹, 报单. @param {PublicNews} news @param {GameEvent} move */
function callOf({ kind, left, sidesAreOpen }, { type, cards }) {
  if (type === "pass") return say("call.pass");
  const name = isBothJokers(cards) ? "jokers" : kind;
  const isNamedByRank =
    name === "jokers" || name === "single" || name === "pair" || name === "triple";
  const showsAce = cards.includes(BLACK_ACE) && !sidesAreOpen;
  return [
    !(showsAce && kind === "single") &&
      (isNamedByRank ? say(`call.${name}`, { rank: cards[0][0] }) : term("kind", kind)),
    showsAce && say("call.black_ace"),
    (left === 1 || left === 2) && say(`call.left_${left}`),
  ]
    .filter(Boolean)
    .join(say("call.pause"));
}

/** @param {PublicNews} news */
export function cue(news) {
  const { isDeal, move, kind, isMyTurn, ending } = news;
  if (isDeal) playEffect("deal");
  if (move) speak(callOf(news, move));
  if (move && move.cards.length) {
    const showsAce = move.cards.includes(BLACK_ACE) && !news.sidesAreOpen;
    playEffect(kind === "bomb" ? "bomb" : showsAce ? "ace" : "play");
  }
  if (ending) playEffect(ending);
  if (isMyTurn) {
    playEffect("turn", AFTER_THE_CALL);
    vibrate();
  }
}
