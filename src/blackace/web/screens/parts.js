// The parts that every screen but the table shares.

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

/** @param {boolean} withWayBack */
export function pageBar(withWayBack, href = "./") {
  return el(
    "div",
    "page-bar",
    withWayBack &&
      el(
        "a",
        { class: "icon-button", href, "aria-label": say(href === "./" ? "app.home" : "room.back") },
        icon("back")
      ),
    el("span", "spacer"),
    button("rules", "chip", openRules, icon("book"), say("rules.title")),
    languageButton("chip")
  );
}

/** The black ace, squeezed between two others. */
export function emblem() {
  return el("div", "emblem-cards", drawCard("Kh"), drawCard("2d"), drawCard(BLACK_ACE, true));
}

/** @param {string} style */
export function homeLink(style) {
  return el("a", { class: style, href: "./", "data-test": "give-up" }, say("app.home"));
}

/** A server with no expert plays its strongest in that place. @param {string[]} levels */
export function chosenLevel(levels) {
  const wanted = recall("level") || "casual";
  return levels.includes(wanted) ? wanted : levels[levels.length - 1];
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
  return segments(choice, (level) => term("level", level), choose);
}

/** @param {string} key */
export function showWaiting(key) {
  const waiting = el("h1", {}, el("span", "spinner"), say(key));
  showScreen(el("div", "page connecting", waiting, homeLink("way-back")), "connecting");
}

/** @param {() => {title: string, text?: Child[], choices: Child[]}} content */
export function showMessage(content) {
  showPage("message", () => {
    const { title, text = [], choices } = content();
    return [
      pageBar(false),
      el("div", "hero", emblem(), el("h1", { "data-test": "message" }, title), ...text),
      el("div", "choices", ...choices),
    ];
  });
}

/**
 * Shows why the player cannot go on, with a retry if one may help.
 * @param {() => string} message
 * @param {(() => void) | null} retry
 * @param {string} [table] Offers its invitation.
 */
export function showErrorPage(message, retry, table) {
  if (retry) {
    const isStillShown = () => document.querySelector("[data-test=retry]");
    window.addEventListener("online", () => isStillShown() && retry(), { once: true });
  }
  const invitation = { href: `?table=${table}`, "data-test": "to-invitation" };
  showMessage(() => ({
    title: message(),
    choices: [
      retry && button("retry", "button gold big", retry, say("app.retry")),
      table && el("a", { class: "button big", ...invitation }, say("invitation.open")),
      homeLink(table ? "way-back" : retry ? "button big" : "button big gold"),
    ],
  }));
}
