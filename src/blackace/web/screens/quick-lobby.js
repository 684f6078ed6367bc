// Waiting for strangers.

import { button, el } from "../base/dom.js";
import { say } from "../base/words.js";
import { levels } from "../net/server.js";
import { SEATS } from "../table/players.js";
import { chosenLevel } from "./parts.js";

export const BOTS_OFFERED_AFTER = 8000;

/** @param {import("../net/client.js").Client} client @param {import("../net/protocol.js").State} state @param {boolean} offersBots */
export function drawQuickWait(client, { seats }, offersBots) {
  const waiting = seats.filter((player) => player && !player.bot && player.online).length;
  const addBots = () => {
    const free = SEATS.filter((seat) => !seats[seat]);
    free.forEach((seat) => client.command("add_bot", { bot: chosenLevel(levels), seat }));
  };
  const count = waiting > 1 ? say("quick.waiting", { count: waiting }) : say("quick.alone");
  const offer = button("fill-with-bots", "button gold", addBots, say("quick.bots"));
  offer.classList.toggle("undecided", !offersBots);
  return [
    el(
      "p",
      { class: "working", role: "status", "data-test": "waiting" },
      el("span", "spinner"),
      count
    ),
    offer,
  ];
}
