// Makes what lies on the felt fit it. No set of media queries could: the room that it needs depends
// on the plays, the tribute, the language and the size of text. `felt.css` says what each step does.

const COMPACT_STEPS = [[], ["tight"], ["tight", "tighter"], ["tight", "tighter", "tightest"]];
const WITHOUT_OPENING = COMPACT_STEPS.map((steps) => [...steps, "opening-hidden"]);
const ALL_STEPS = WITHOUT_OPENING[WITHOUT_OPENING.length - 1];

const ROUNDING = 0.5;

/** @type {WeakMap<HTMLElement, string>} */
const fittedTo = new WeakMap();

/** Measures the felt's parts, and not its overflow, which a flying card would change. @param {HTMLElement} felt */
function fits(felt) {
  const edge = felt.getBoundingClientRect().bottom - felt.scrollTop + ROUNDING;
  return [...felt.children].every((part) => part.getBoundingClientRect().bottom <= edge);
}

/** @param {HTMLElement} felt */
export function fitFelt(felt) {
  const facts = [felt.clientWidth, felt.clientHeight, felt.textContent, document.body.className];
  const key = JSON.stringify([facts, felt.parentElement && felt.parentElement.className]);
  if (fittedTo.get(felt) === key) return;
  fittedTo.set(felt, key);
  /** @param {string} selector */
  const has = (selector) => Boolean(felt.querySelector(selector));
  // The tribute is still in the history, so it gives way to the play that must be beaten.
  const mayHideOpening = has(".standing .fan");
  for (const steps of mayHideOpening ? [...COMPACT_STEPS, ...WITHOUT_OPENING] : COMPACT_STEPS) {
    ALL_STEPS.forEach((step) => felt.classList.toggle(step, steps.includes(step)));
    const showsOpening = has(".happening") && !steps.includes("opening-hidden");
    felt.classList.toggle("with-middle", showsOpening || has(".counsel"));
    if (fits(felt)) break;
  }
  // A felt that scrolls must take the focus, or a keyboard could not scroll it.
  if (fits(felt)) felt.removeAttribute("tabindex");
  else felt.tabIndex = 0;
}
