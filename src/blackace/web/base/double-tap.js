// A double tap on a button that makes way for a new screen must not reach what appears under it.

const [WITHIN_MILLISECONDS, WITHIN_PIXELS] = [600, 32];

/** The last two presses, since this one is noted before its target hears of it. @type {PointerEvent[]} */
let presses = [];
window.addEventListener("pointerdown", (event) => (presses = [...presses.slice(-1), event]), true);

/** @param {PointerEvent} press */
export function isSecondHalfOfDoubleTap(press) {
  const [first] = presses;
  if (first === press || !(first.target instanceof Element) || first.target.closest("[data-card]"))
    return false;
  const isGone = !first.target.getClientRects().length;
  const distance = Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY);
  return (
    isGone && press.timeStamp - first.timeStamp < WITHIN_MILLISECONDS && distance < WITHIN_PIXELS
  );
}
