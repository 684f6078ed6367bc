// Controls that several screens share.

import { copyField } from "./clipboard.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";
import { language, say, switchLanguage } from "./words.js";

/** @param {string} name @param {string} picture @param {string} label @param {() => void} onclick */
export function iconButton(name, picture, label, onclick) {
  const node = button(name, "icon-button", onclick, icon(picture));
  node.setAttribute("aria-label", label);
  node.title = label;
  return node;
}

/** @param {string} name @param {string} picture @param {string} label @param {() => void} action */
export function actionRow(name, picture, label, action) {
  return button(name, "row", action, icon(picture), el("span", "row-label", label));
}

/** @param {string} name @param {string} picture @param {string} label @param {string} href */
export function linkRow(name, picture, label, href) {
  const text = el("span", "row-label", label);
  return el("a", { class: "row", href, "data-test": name }, icon(picture), text);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} on
 * @param {() => void} onclick
 * @param {string} [picture]
 */
export function switchRow(name, label, on, onclick, picture) {
  const text = el("span", "row-label", label);
  const node = button(name, "row", onclick, picture && icon(picture), text, el("span", "switch"));
  node.setAttribute("role", "switch");
  node.setAttribute("aria-checked", String(on));
  return node;
}

/**
 * @template Value
 * @param {{name: string, label: string, values: Value[], chosen: Value}} choice
 * @param {(value: Value) => string} wording
 * @param {(value: Value) => void} choose
 */
export function segments({ name, label, values, chosen }, wording, choose) {
  const options = values.map((value) => {
    const option = button(`${name}-${value}`, "segment", () => choose(value), wording(value));
    option.setAttribute("aria-pressed", String(value === chosen));
    return option;
  });
  return el("div", { class: "segments", role: "group", "aria-label": label }, ...options);
}

/** Its label is in the other language, for someone who cannot read this one. @param {string} className */
export function languageButton(className) {
  const lang = language === "zh" ? "en" : "zh-Hans";
  const label = el("span", { class: "row-label", lang }, say("app.other_language"));
  const change = () => switchLanguage().catch(() => toast(say("net.unreachable")));
  return button("language", className, change, icon("globe"), label);
}

/** @param {string} name @param {string} label @param {string} url */
export function linkField(name, label, url) {
  const field = el("input", { readonly: true, value: url, "aria-label": label, "data-test": name });
  const copy = button(`copy-${name}`, "button gold", () => copyField(field), say("link.copy"));
  return el("div", "link-field", field, copy);
}
