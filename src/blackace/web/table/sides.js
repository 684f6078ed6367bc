// Whether the sides are a secret at this table.

import { prefers } from "../base/storage.js";

/** @import { Seen, State } from "../net/protocol.js" */

/** By the round's rules, since the settings may be the next match's. @param {Partial<Pick<State | Seen, "view">>} state */
export function sidesAreOpen({ view }) {
  return Boolean(view && view.rules.open_sides);
}

/** A player may hide their side from a neighbour's eyes, unless all know it. @param {State | Seen} state */
export function hidesSide(state) {
  return state.seat !== null && prefers("hide-side") && !sidesAreOpen(state);
}
