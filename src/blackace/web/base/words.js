// The message catalogue, with the same placeholders as messages/catalogue.py.

import { assetUrl } from "../net/version.js";
import { opening } from "./embedded-data.js";
import { recall, remember } from "./storage.js";

/** @import { Refusal } from "../net/protocol.js" */
/** @typedef {"en" | "zh"} Language */

const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
const OPENS_WITH_TERM = /^\{\w+:\w+\}/;

/** @type {Language} */
export let language = "en";
/** @type {Partial<Record<Language, Record<string, string>>>} */
const catalogues = { [opening.language]: opening.words };
/** @type {Record<string, string>} */
let messages = {};

/** @param {Language} wanted */
async function load(wanted) {
  if (!catalogues[wanted]) {
    const response = await fetch(assetUrl(`messages/${wanted}.json`));
    if (!response.ok) throw new Error(`No messages: HTTP ${response.status}`);
    catalogues[wanted] = await response.json();
  }
  messages = catalogues[wanted] || {};
  language = wanted;
  document.documentElement.lang = wanted === "zh" ? "zh-Hans" : "en";
  document.title = say("app.title");
}

export function loadLanguage() {
  return load(/^zh/i.test(recall("language") || navigator.language) ? "zh" : "en");
}

export async function switchLanguage() {
  await load(language === "zh" ? "en" : "zh");
  remember("language", language);
  window.dispatchEvent(new Event("wordschange"));
}

/** @param {string} key @param {Record<string, unknown>} [details] */
export function say(key, details = {}) {
  const template = key in messages ? messages[key] : key;
  const text = template.replace(PLACEHOLDER, (_, name, family) => term(family, details[name]));
  return OPENS_WITH_TERM.test(template) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/** @param {string | undefined} family @param {unknown} value @returns {string} */
export function term(family, value) {
  if (Array.isArray(value)) return value.map((item) => term(family, item)).join(" ");
  const key = family && [`${family}.${value}`, `${family}.*`].find((each) => each in messages);
  return (key ? messages[key] : "{}").split("{}").join(String(value));
}

/** @param {Refusal} refusal */
export function explain({ code, message, details }) {
  return `refusal.${code}` in messages ? say(`refusal.${code}`, details || {}) : message;
}
