// The coach's advice, on the table: the best few moves, who may hold the black ace, and why.

import { button, el } from "../base/dom.js";
import { iconButton } from "../base/widgets.js";
import { say } from "../base/words.js";
import { nameOf, SEATS } from "../table/players.js";
import { choiceText, percentOf, pointsText, reasonText } from "./wording.js";

/** @import { Advice, Choice, Dealt } from "../net/protocol.js" */
/** @import { Turn } from "../table/turn.js" */

/** Who may hold the black ace. It is empty once the table shows the holder. @param {Dealt} state @param {Advice} advice */
function holderText(state, { holder }) {
  if (!holder || state.holder !== null) return "";
  const chances = SEATS.filter((seat) => seat !== state.seat)
    .sort((a, b) => holder[b] - holder[a])
    .map((seat) =>
      say("advice.chance", { name: nameOf(state, seat), percent: percentOf(holder[seat]) })
    );
  return say("advice.holder", { chances: chances.join(" · ") });
}

/** @param {Turn} turn @param {Choice & {points?: number}} option @param {number} at */
function drawOption(turn, option, at) {
  const { cards } = turn.selection;
  const node = button(
    `option-${at}`,
    "option",
    () => turn.selection.set(option.cards),
    el("b", {}, choiceText(turn.state, option)),
    option.points !== undefined && el("span", {}, pointsText(option.points))
  );
  const chosen =
    cards.length === option.cards.length && option.cards.every((card) => cards.includes(card));
  node.setAttribute("aria-pressed", String(chosen));
  return node;
}

/** @param {Turn} turn */
export function drawAdvice(turn) {
  const { advice, state } = turn;
  const panel = el("section", { class: "counsel", "aria-label": say("advice.title") });
  if (!advice) {
    panel.append(el("p", "working", el("span", "spinner"), say("advice.thinking")));
    return panel;
  }
  const options = advice.options || [advice];
  const heading = advice.fallback
    ? "advice.title"
    : advice.exact
      ? "advice.exact"
      : "advice.points";
  panel.dataset.test = "counsel";
  panel.append(
    el(
      "p",
      "counsel-head",
      el("span", {}, say(heading)),
      el("b", { "data-test": "chances" }, holderText(state, advice))
    ),
    el("div", "options", ...options.map((option, at) => drawOption(turn, option, at))),
    el("p", { class: "why", "data-test": "why" }, whyText(state, advice)),
    iconButton("close-advice", "close", say("app.close"), () => turn.dismissAdvice())
  );
  return panel;
}

/** @param {Dealt} state @param {Advice} advice */
export function whyText(state, { reason, fallback }) {
  return reason ? reasonText(state, reason) : say(`advice.${fallback}`);
}
