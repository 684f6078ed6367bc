// Animations. They only explain what happened, so the page is complete without them.

const EASING = "cubic-bezier(0.2, 0.8, 0.25, 1)";

export function mayMove() {
  return "animate" in Element.prototype && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The translation that would put `node` over `target`. @param {Element} node @param {Element} target */
function shift(node, target) {
  const [from, to] = [node.getBoundingClientRect(), target.getBoundingClientRect()];
  const x = (to.left + to.right - from.left - from.right) / 2;
  const y = (to.top + to.bottom - from.top - from.bottom) / 2;
  return `translate(${x}px, ${y}px)`;
}

/** Bring `node` to its place from `source`. @param {Element} node @param {Element} source */
export function flyIn(node, source, delay = 0) {
  if (!mayMove()) return;
  node.classList.add("in-flight");
  const flight = node.animate(
    [
      { transform: `${shift(node, source)} scale(0.5)`, opacity: 0 },
      { transform: "translate(0, 0) scale(1)", opacity: 1 },
    ],
    { duration: 340, delay, easing: EASING, fill: "backwards" }
  );
  flight.onfinish = flight.oncancel = () => node.classList.remove("in-flight");
}

/**
 * Carry `node` across the table, with a pause over `via` to be read, and then remove it.
 * @param {HTMLElement} node
 * @param {{from: Element, via: Element, to: Element}} route
 * @param {number} delay
 */
export function flyAcross(node, { from, via, to }, delay) {
  if (!mayMove()) return;
  node.classList.add("carried");
  node.setAttribute("aria-hidden", "true");
  document.body.append(node);
  const shown = { transform: `${shift(node, via)} scale(1.15)`, opacity: 1, easing: "ease-in-out" };
  node.animate(
    [
      { transform: `${shift(node, from)} scale(0.5)`, opacity: 0, easing: EASING },
      { ...shown, offset: 0.3 },
      { ...shown, offset: 0.6 },
      { transform: `${shift(node, to)} scale(0.6)`, opacity: 1, offset: 0.92 },
      { transform: `${shift(node, to)} scale(0.5)`, opacity: 0 },
    ],
    { duration: 1400, delay }
  ).onfinish = () => node.remove();
}
