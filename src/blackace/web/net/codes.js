/**
 * The table's code in whatever was typed or pasted: the code with any punctuation, an
 * invitation, or a message that holds one of them.
 * @param {string} typed
 */
export function codeIn(typed) {
  const text = typed.normalize("NFKC").toUpperCase();
  const linked = /TABLE=([0-9A-Z]{6})(?![0-9A-Z])/.exec(text);
  if (linked) return linked[1];
  const bare = text.replace(/[^0-9A-Z]/g, "");
  if (bare.length === 6) return bare;
  const words = [...new Set(text.match(/\b[2-9A-HJKMNP-Z]{6}\b/g) || [])];
  return words.length === 1 ? words[0] : null;
}

/** A room's or a shared round's code, without what a chat app has stuck to it. @param {string} text */
export function linkCodeIn(text) {
  return (/[0-9A-Z]{20}/i.exec(text) || [text])[0];
}
