// Short messages: toasts, chat lines, and announcements for screen readers.

import { el, layer, redraw } from "./dom.js";

const MOST_CHAT_LINES = 3;

/** Shows a passing message, in place of the last one. @param {string} text */
export function toast(text) {
  addNote("toast", text, 1);
}

/** @param {string} text */
export function showChatLine(text) {
  addNote("chat-line", text, MOST_CHAT_LINES);
}

/** @param {string} kind @param {string} text @param {number} most */
function addNote(kind, text, most) {
  const notes = layer("toasts");
  const note = notes.appendChild(el("p", { class: "toast", "data-test": kind }, text));
  const same = [...notes.querySelectorAll(`[data-test=${kind}]`)];
  same.slice(0, -most).forEach((old) => old.remove());
  fitBarToNotices();
  setTimeout(
    () => {
      note.remove();
      fitBarToNotices();
    },
    3000 + 50 * text.length
  );
}

/** Notices lie over the table's bar, which grows to their height so that they cover no seat. */
function fitBarToNotices() {
  const height = `${layer("notices").offsetHeight}px`;
  if (document.body.style.getPropertyValue("--notices") === height) return;
  document.body.style.setProperty("--notices", height);
  window.dispatchEvent(new Event("noticeschange"));
}

window.addEventListener("resize", fitBarToNotices);

/** @param {string} text */
export function announce(text) {
  const log = layer("announcer");
  log.append(el("p", {}, text));
  while (log.children.length > 8) log.children[0].remove();
}

/** @param {string | null} text Null takes the banner away. */
export function showOffline(text) {
  const changed = redraw(layer("offline"), text, () => [
    text && el("p", { class: "offline", "data-test": "offline" }, el("span", "spinner"), text),
  ]);
  if (changed) fitBarToNotices();
}

/** @param {string | null} text Null takes it away. @param {string} href */
export function showReturnPrompt(text, href) {
  const link = { class: "called-back", href, "data-test": "return-prompt" };
  if (redraw(layer("return-prompt"), text, () => [text && el("a", link, text)])) fitBarToNotices();
}
