// A panel over the page. One is open at a time, and it keeps the focus until it closes.

import { el, fill, layer, redraw } from "../base/dom.js";
import { noteSheetOpened } from "../base/history.js";
import { iconButton } from "../base/widgets.js";
import { say } from "../base/words.js";

/**
 * @typedef {object} Sheet
 * @property {string} title A message's key.
 * @property {Record<string, unknown>} [details] For the title.
 * @property {() => import("../base/dom.js").Child[]} draw
 * @property {() => unknown} [facts] It is drawn again when these change.
 * @property {() => void} [closed] Also when another takes its place.
 */

/** @type {{sheet: Sheet, head: HTMLElement, body: HTMLElement, opener: Element | null} | null} */
let open = null;

export function sheetIsOpen() {
  return open !== null;
}

/** @param {Sheet} sheet @returns {HTMLElement} The part that scrolls. */
export function openSheet(sheet) {
  const head = el("div", "sheet-head");
  const body = el("div", { class: "sheet-body", tabindex: 0 });
  const attributes = {
    class: "sheet",
    role: "dialog",
    "aria-modal": true,
    "aria-labelledby": "sheet-title",
    tabindex: -1,
  };
  const panel = el("div", attributes, head, body);
  const backdrop = el("div", "backdrop", panel);
  // The second half of a double tap on the opener lands here, and must not close it.
  backdrop.addEventListener(
    "click",
    (event) => event.target === backdrop && event.detail < 2 && closeSheet()
  );
  const replaced = open && open.sheet;
  open = { sheet, head, body, opener: open ? open.opener : document.activeElement };
  noteSheetOpened();
  fill(layer("sheets"), [backdrop]);
  layer("app").setAttribute("inert", "");
  refreshSheet();
  panel.focus();
  if (replaced && replaced.closed && replaced.title !== sheet.title) replaced.closed();
  return body;
}

export function refreshSheet() {
  if (!open) return;
  const { sheet, head, body } = open;
  redraw(head, null, () => [
    el("h2", { id: "sheet-title" }, say(sheet.title, sheet.details)),
    iconButton("close", "close", say("app.close"), closeSheet),
  ]);
  const { scrollTop } = body;
  if (redraw(body, sheet.facts && sheet.facts(), sheet.draw)) body.scrollTop = scrollTop;
}

export function closeSheet() {
  if (!open) return;
  const { opener, sheet } = open;
  open = null;
  fill(layer("sheets"), []);
  layer("app").removeAttribute("inert");
  const name = opener && opener.getAttribute("data-test");
  const successor = name && document.querySelector(`[data-test="${name}"]`);
  if (successor instanceof HTMLElement) successor.focus();
  if (sheet.closed) sheet.closed();
}

document.addEventListener("keydown", (event) => {
  if (!open) return;
  if (event.key === "Escape") {
    event.preventDefault();
    closeSheet();
  } else if (event.key === "Tab") {
    // Older browsers ignore `inert`, so Tab is led round by hand.
    const found = layer("sheets").querySelectorAll("button, a, input, [tabindex='0']");
    const stops = /** @type {HTMLElement[]} */ ([...found]);
    const at = stops.findIndex((stop) => stop === document.activeElement);
    const next = event.shiftKey ? Math.max(at, 0) - 1 + stops.length : at + 1;
    stops[next % stops.length].focus();
    event.preventDefault();
  }
});
