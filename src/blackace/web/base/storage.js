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

/** @param {string} prefix */
export function keysStartingWith(prefix) {
  const keys = new Set(unsaved.keys());
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith("blackace."));
    ours.forEach((key) => keys.add(key.slice("blackace.".length)));
  } catch (error) {
    // Without localStorage, the only keys are those kept in memory.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** @typedef {"large-cards" | "counter" | "hide-side" | "muted"} Preference */

/** @param {Preference} name */
export function prefers(name) {
  return recall(name) === "on";
}

/** @param {Preference} name */
export function togglePreference(name) {
  remember(name, prefers(name) ? null : "on");
}
