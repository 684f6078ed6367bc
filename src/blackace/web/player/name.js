// The name that this device plays under.

import { el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { showsSomething, tidy } from "../base/names.js";
import { recall, remember } from "../base/storage.js";
import { say } from "../base/words.js";
import { Failure } from "../net/api.js";

const LONGEST = 40;
/** Only a name typed on this page replaces the player's, which another device may have changed. */
let wasEdited = false;

export function nameField() {
  const input = el("input", {
    "data-test": "name",
    "aria-label": say("start.name"),
    placeholder: say("start.name"),
    autocomplete: "nickname",
    dir: "auto",
    value: recall("name") || "",
    oninput: () => {
      wasEdited = true;
      remember("name", input.value);
    },
  });
  return el("label", "field", icon("person"), input);
}

/** @param {string} name @returns {string | null} The code of the refusal that it deserves. */
function faultOf(name) {
  if (!showsSomething(name)) return "invisible_name";
  return [...name].length > LONGEST ? "long_name" : null;
}

/** The typed name, or an empty text if it is not a valid one. */
export function usableName() {
  const name = tidy(recall("name") || "");
  return faultOf(name) ? "" : name;
}

/** @param {string} code */
function refused(code) {
  return new Failure({ code, message: "", details: { limit: LONGEST } }, 422);
}

/** Throws a `Failure` that says why it will not do as a name. @param {string} name */
export function requireGoodText(name) {
  const code = faultOf(name);
  if (code) throw refused(code);
  return name;
}

/** The same, for the player's typed name. @param {boolean} mayBeEmpty */
export function requireGoodName(mayBeEmpty) {
  const typed = (recall("name") || "").trim();
  if (typed) requireGoodText(tidy(typed));
  else if (!mayBeEmpty) throw refused("no_name");
}

/** @param {string | null} name The player's, as the server has it. */
export function notePlayersName(name) {
  if (!name || wasEdited) return;
  remember("name", name);
  const input = document.querySelector("[data-test=name]");
  if (input instanceof HTMLInputElement) input.value = name;
}
