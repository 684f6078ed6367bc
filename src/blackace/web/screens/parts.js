// What the screens before the deal have in common.

import { button, el, showScreen } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { recall, remember } from "../base/storage.js";
import { languageButton, segments } from "../base/widgets.js";
import { say, term } from "../base/words.js";
import { drawCard } from "../cards/card.js";
import { BLACK_ACE } from "../cards/ranks.js";
import { openRules } from "../sheets/rules.js";

/** @import { Child } from "../base/dom.js" */

/** Draw a screen, and again when the language changes. @param {string} name @param {() => Child[]} draw */
export function showPage(name, draw) {
  const page = el("div", `page ${name}`, ...draw());
  showScreen(page, name);
  const again = () => {
    if (!page.isConnected) return;
    showPage(name, draw);
    const switcher = document.querySelector("[data-test=language]");
    if (switcher instanceof HTMLElement) switcher.focus();
  };
  window.addEventListener("wordschange", again, { once: true });
}

/** @param {boolean} withWayHome */
export function pageBar(withWayHome) {
  return el(
    "div",
    "page-bar",
    withWayHome &&
      el("a", { class: "icon-button", href: "./", "aria-label": say("app.home") }, icon("back")),
    el("span", "spacer"),
    button("rules", "chip", openRules, icon("book"), say("rules.title")),
    languageButton("chip")
  );
}

/** The black ace, squeezed between two others. */
export function emblem() {
  return el("div", "emblem-cards", drawCard("Kh"), drawCard("2d"), drawCard(BLACK_ACE, true));
}

export function nameField() {
  const input = el("input", {
    "data-test": "name",
    "aria-label": say("start.name"),
    placeholder: say("start.name"),
    maxlength: 40,
    autocomplete: "nickname",
    value: recall("name") || "",
    oninput: () => remember("name", input.value),
  });
  return el("label", "field", icon("person"), input);
}

export function typedName() {
  return (recall("name") || "").replace(/\s+/g, " ").trim();
}

/** @param {string[]} levels */
export function chosenLevel(levels) {
  return levels.find((level) => level === recall("level")) || levels[0];
}

/** @param {string[]} levels @param {() => void} changed */
export function levelChoice(levels, changed) {
  const choice = {
    name: "level",
    label: say("start.level"),
    values: levels,
    chosen: chosenLevel(levels),
  };
  /** @param {string} level */
  const choose = (level) => {
    remember("level", level);
    changed();
  };
  return levels.length > 1 && segments(choice, (level) => term("level", level), choose);
}

/** A screen that only explains. @param {() => string} message @param {boolean} mayRetry */
export function showDeadEnd(message, mayRetry) {
  showPage("message", () => [
    pageBar(false),
    el("div", "hero", emblem(), el("h1", { "data-test": "message" }, message())),
    el(
      "div",
      "choices",
      mayRetry && button("retry", "button gold big", () => location.reload(), say("app.retry")),
      el("a", { class: `button big ${mayRetry ? "" : "gold"}`, href: "./" }, say("app.home"))
    ),
  ]);
}
