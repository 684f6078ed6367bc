// Whether the sides are a secret at this table.

import { prefers } from "../base/storage.js";

/** @import { State } from "../net/protocol.js" */

/** @param {State} state */
export function sidesAreOpen({ settings }) {
  return Boolean(settings.rules.open_sides);
}

/** A player may hide their side from a neighbour's eyes, unless all know it. @param {State} state */
export function hidesSide(state) {
  return prefers("hide-side") && !sidesAreOpen(state);
}
