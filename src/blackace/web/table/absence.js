// Ways to go on when somebody is away.

import { button } from "../base/dom.js";
import { say } from "../base/words.js";
import { openNewLink } from "../sheets/links.js";
import { HOST } from "./players.js";

/** @import { Client } from "../net/client.js" */
/** @import { Dealt, State } from "../net/protocol.js" */

/** @param {Client} client @param {Dealt} state @param {number} seat */
export function mayHandOver(client, state, seat) {
  const player = state.seats[seat];
  if (seat === state.seat || player.bot || player.autoplay) return false;
  const awaited = state.view.phase === "over" ? !player.ready : state.view.turn === seat;
  return !player.online || player.late || (awaited && client.waited() >= state.patience);
}

/** @param {Client} client @param {Dealt} state @param {number} seat */
export function handOverButton(client, state, seat) {
  const handOver = () => client.send("hand_over", { seat });
  return (
    mayHandOver(client, state, seat) &&
    button("hand-over", "chip small", handOver, say("seat.hand_over"))
  );
}

/** @param {Client} client @param {State} state @param {number} seat */
export function newLinkButton(client, state, seat) {
  const player = state.seats[seat];
  const offered = state.seat === HOST && seat !== HOST && player && !player.bot && !player.online;
  return (
    offered &&
    button("new-link", "chip small", () => openNewLink(client, state, seat), say("seat.new_link"))
  );
}
