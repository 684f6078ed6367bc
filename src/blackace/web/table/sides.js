// Whether the sides are a secret at this table.

import { prefers } from "../base/storage.js";

/** @import { State } from "../net/protocol.js" */

/** By the round's rules, since the settings may be the next match's. @param {State} state */
export function sidesAreOpen({ view }) {
  return Boolean(view && view.rules.open_sides);
}

/** A player may hide their side from a neighbour's eyes, unless all know it. @param {State} state */
export function hidesSide(state) {
  return prefers("hide-side") && !sidesAreOpen(state);
}
