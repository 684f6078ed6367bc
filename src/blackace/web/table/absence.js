// Ways to go on when somebody is away.

import { button, el, layer, redraw } from "../base/dom.js";
import { say } from "../base/words.js";
import { nameOf } from "./players.js";

/** @import { Client } from "../net/client.js" */
/** @import { Seen } from "../net/protocol.js" */

/** @param {Client} client @param {Seen} state @param {number} seat */
export function mayHandOver(client, state, seat) {
  const player = state.seats[seat];
  if (!client.isSeated || seat === state.seat || player.bot || player.autoplay) return false;
  const awaited = state.view.phase === "over" ? !player.ready : state.view.turn === seat;
  return !player.online || player.late || (awaited && client.waited() >= state.patience);
}

/** @param {Client} client @param {Seen} state @param {number} seat */
export function handOverButton(client, state, seat) {
  const handOver = () => client.command("hand_over", { seat });
  return (
    mayHandOver(client, state, seat) &&
    button("hand-over", "chip small", handOver, say("seat.hand_over"))
  );
}

/** Asks this player about someone who wants an offline seat. @param {Client | null} client */
export function showSeatRequest(client) {
  const state = client && client.state;
  const request = state && state.seat_request;
  const isAsked = request && ![request.seat, ...request.confirmed_by].includes(state.seat);
  redraw(layer("question"), isAsked && [request.seat, request.asker], () => {
    if (!client || !state || !request || !isAsked) return [];
    const name = nameOf(state, request.seat);
    /** @param {boolean} confirms */
    const answer = (confirms) => () =>
      client.command("answer_request", { asker: request.asker, confirms });
    return [
      el(
        "div",
        { class: "question", "data-test": "seat-request" },
        el("p", {}, say("request.question", { name })),
        button("decline-seat", "button", answer(false), say("request.decline")),
        button("confirm-seat", "button gold", answer(true), say("request.confirm"))
      ),
    ];
  });
}
