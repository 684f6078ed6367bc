// A review's place in the address, so that a reload or a practice table can lead back to it.

/** @typedef {{match: number, round: number, action?: number}} Place */

/** @param {string} table @param {Place} place */
export function reviewAddress(table, { match, round, action }) {
  return `?table=${table}&review=${[match, round, action].filter(Boolean).join("-")}`;
}

/** Where a practice table came from. @param {import("../net/protocol.js").Origin} origin */
export function originAddress(origin) {
  return origin.share ? `?round=${origin.share}` : reviewAddress(origin.table, origin);
}

/** The same review, without taking a seat. @param {string} table @param {Place} place */
export function gameAddress(table, place) {
  return reviewAddress(table, place).replace("?table=", "?game=");
}

/** The review that is open, at another move. @param {number} action */
export function addressAtAction(action) {
  return location.search.replace(/(review=\d+-\d+)(-\d+)?/, `$1-${action}`);
}

/** @returns {Place | null} */
export function placeInAddress() {
  const named = new URLSearchParams(location.search).get("review") || "";
  const [match, round, action] = named.split("-").map(Number);
  return /^[1-9]\d{0,5}(-[1-9]\d{0,5}){1,2}$/.test(named) ? { match, round, action } : null;
}

/** The latest finished round, if there is one. @param {import("../net/protocol.js").Dealt} state */
export function lastFinished({ match, round, reveal, settings, last_match }) {
  if (reveal || round > 1) return { match, round: reveal ? round : round - 1 };
  const rounds = last_match ? last_match.rounds : settings.rounds || 1;
  return match > 1 ? { match: match - 1, round: rounds } : null;
}
