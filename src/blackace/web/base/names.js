// Names as people type them and as the page shows them. `server/domain/names.py` agrees with it.

const NAME_COLUMNS = 14;
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
const IGNORED = /[\p{Default_Ignorable_Code_Point}\p{White_Space}]/gu;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{White_Space}\p{Cf}\p{M}\u2800]/u;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
// Old phones lack `Intl.Segmenter`. This keeps a flag whole, and a sign with all that joins it.
const GRAPHEME =
  /\p{Regional_Indicator}{2}|[^](?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d[^]?)*/gu;

/** @param {string} name */
export function tidy(name) {
  return name.replace(/\s+/g, " ").replace(CONTROLS, "").trim();
}

/** @param {string} name */
export function showsSomething(name) {
  return VISIBLE.test(tidy(name));
}

/** Names that look alike fold to the same text. @param {string} name */
export function folded(name) {
  return tidy(name).normalize("NFKC").toLowerCase().replace(IGNORED, "");
}

/** A name cut to fit a sentence. A Chinese character counts as two letters. @param {string} name */
export function shorten(name) {
  let columns = 0;
  const kept = graphemes(name).filter((each) => (columns += widthOf(each)) <= NAME_COLUMNS);
  const text = kept.join("") + (columns > NAME_COLUMNS ? "…" : "");
  // The isolates keep a right-to-left name from reordering the words around it.
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string} name */
export function initialOf(name) {
  return (graphemes(name).find(showsSomething) || "").toUpperCase();
}

/** @param {string} name @returns {string[]} */
function graphemes(name) {
  return tidy(name).normalize("NFC").match(GRAPHEME) || [];
}

/** @param {string} grapheme */
function widthOf(grapheme) {
  return !folded(grapheme) && grapheme !== " " ? 0 : grapheme > "\u2e7f" ? 2 : 1;
}
