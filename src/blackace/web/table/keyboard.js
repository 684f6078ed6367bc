// Playing by keyboard: ranks pick cards, Enter plays, Space passes.

import { RANKS } from "../cards/ranks.js";
import { sheetIsOpen } from "../sheets/sheet.js";
import { cardOf } from "./hand.js";

/** @import { Hand } from "./hand.js" */
/** @import { Turn } from "./turn.js" */

/** @param {Turn} turn @param {Hand} hand */
export function listenToKeys(turn, hand) {
  let previous = "";

  /** @param {string} key @param {EventTarget | null} target @returns {boolean} Whether it was used. */
  function press(key, target) {
    const { selection } = turn;
    const onCard = Boolean(cardOf(target));
    // A button that has the focus keeps its own keys.
    const onButton = target instanceof Element && target.matches("button, a");
    const rank = key === "1" || key === "0" ? "T" : key;
    if (key === "0" && previous === "1") return true;
    if (rank.length === 1 && RANKS.includes(rank)) {
      if (turn.returning) selection.keepOnly([]);
      selection.addRank(turn.state.view.hand, rank);
      hand.node.focus();
    } else if (key === "ENTER" && (!onButton || (onCard && selection.cards.length))) turn.play();
    else if (key === " " && !onButton) turn.pass();
    else if (key === "H") {
      turn.hint();
      hand.node.focus();
    } else if (key === "BACKSPACE") selection.set(selection.cards.slice(0, -1));
    else if (key === "ESCAPE") selection.set([]);
    else if (key === "ARROWLEFT") hand.moveFocus(-1);
    else if (key === "ARROWRIGHT") hand.moveFocus(1);
    else return false;
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (sheetIsOpen() || !hand.node.isConnected) return;
    const key = event.key.toUpperCase();
    // A key that is held down must not spill into the next turn, or the next round.
    if (event.repeat && (key === "ENTER" || key === " ")) event.preventDefault();
    else if (turn.state.view.phase !== "over" && press(key, event.target)) event.preventDefault();
    previous = key;
  });
}
