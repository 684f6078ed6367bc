// What this device remembers. Some private modes refuse localStorage; then it lasts for the page.

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key) || null;
  try {
    return localStorage.getItem(`blackace.${key}`);
  } catch (error) {
    return null;
  }
}

/** @param {string} key @param {string | null} value Null forgets it. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`blackace.${key}`);
    else localStorage.setItem(`blackace.${key}`, value);
  } catch (error) {
    unsaved.set(key, value);
  }
}

/** @typedef {"large-cards" | "counter" | "hide-side"} Preference */

/** @param {Preference} name */
export function prefers(name) {
  return recall(name) === "on";
}

/** @param {Preference} name */
export function togglePreference(name) {
  remember(name, prefers(name) ? null : "on");
}
