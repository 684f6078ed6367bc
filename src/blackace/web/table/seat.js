// One player's place: who they are, and their last move in this trick.

import { classes, el, redraw } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say, term } from "../base/words.js";
import { drawFan } from "../cards/card.js";
import { inPlayOrder } from "../cards/ranks.js";
import { handOverButton, mayHandOver } from "./absence.js";
import { scoreOf } from "./newcomers.js";
import { avatar, nameOf, signed } from "./players.js";
import { hidesSide } from "./sides.js";

/** @import { Client } from "../net/client.js" */
/** @import { Seen } from "../net/protocol.js" */

/** @param {Seen} state @param {number} seat */
function tagsOf(state, seat) {
  const player = state.seats[seat];
  const count = state.view.counts[seat];
  const sidesShown = state.holder !== null && seat !== state.seat && !hidesSide(state);
  const partner =
    sidesShown && state.seat !== null && state.holder !== seat && state.holder !== state.seat;
  return [
    { when: sidesShown && state.holder === seat, style: "ace", key: "seat.holder" },
    { when: partner, style: "friend", key: "seat.partner" },
    { when: count === 1 || count === 2, style: "alert", key: `warning.${count}` },
    { when: count === 0, style: "", key: "seat.out" },
    { when: player.program, style: "", key: "seat.program" },
    {
      when: !player.bot && player.autoplay && seat !== state.seat,
      style: "",
      key: "seat.autoplay",
    },
  ].filter((tag) => tag.when);
}

export class Seat {
  /** @param {Client} client @param {number} seat */
  constructor(client, seat) {
    this.client = client;
    this.seat = seat;
    this.plate = el("div", "plate");
    this.tags = el("div", "tags");
    this.clock = el("span", { class: "clock", role: "timer" });
    this.help = el("div", "seat-help");
    this.spot = el("div", "spot");
    this.node = el(
      "div",
      { class: "seat", "data-test": `seat-${seat}` },
      this.plate,
      this.tags,
      this.clock
    );
  }

  /** @param {Seen} state */
  update(state) {
    const { seat, client } = this;
    const player = state.seats[seat];
    const count = state.view.counts[seat];
    const onTurn = state.view.turn === seat;
    this.node.classList.toggle("on-turn", onTurn);
    this.node.classList.toggle("away", !player.online);
    const [name, score] = [nameOf(state, seat), signed(scoreOf(state, seat))];
    redraw(this.plate, [name, player.name, player.bot, count, score, onTurn, player.online], () => [
      avatar(state, seat),
      el(
        "span",
        "who",
        el("span", { class: "name", title: player.bot ? null : player.name }, name),
        player.online
          ? el(
              "span",
              "score",
              say(player.bot ? "seat.bot_score" : "seat.score", { score, level: player.bot })
            )
          : el("span", "tag alert", say("seat.offline"))
      ),
      el(
        "span",
        { class: "count", role: "img", "aria-label": term("cards", count) },
        String(count)
      ),
      onTurn && el("span", "unseen", say("seat.on_turn")),
    ]);

    const tags = tagsOf(state, seat);
    redraw(this.tags, tags, () =>
      tags.map(({ style, key }) =>
        el("span", `tag ${style}`, style === "ace" && icon("s"), say(key))
      )
    );

    const { timer } = state.settings;
    const left =
      timer && onTurn && !player.bot ? Math.max(0, Math.ceil(timer - client.waited())) : null;
    redraw(this.clock, left, () => [left !== null && String(left)]);
    this.plate.classList.toggle("timed", left !== null);
    this.clock.classList.toggle("urgent", left !== null && left <= 5);

    // Between rounds the result offers these.
    const playing = state.view.phase !== "over";
    redraw(this.help, [playing, player.online, mayHandOver(client, state, seat)], () =>
      playing ? [handOverButton(client, state, seat)] : []
    );

    const move = state.trick[seat];
    this.spot.className = classes("spot", state.standing === seat ? "standing" : "beaten");
    redraw(this.spot, move, () => {
      if (!move) return [];
      if (move.type === "pass") return [el("span", "passed", say("seat.pass"))];
      return [drawFan(inPlayOrder(move.cards)), el("span", "kind", term("kind", move.kind))];
    });
  }

  /** A speech bubble that goes by itself. @param {string} text @param {number} lasts */
  speak(text, lasts) {
    const old = this.node.querySelector(".bubble");
    if (old) old.remove();
    const bubble = this.node.appendChild(
      el("span", { class: "bubble", "data-test": "bubble" }, text)
    );
    setTimeout(() => bubble.remove(), lasts);
  }
}
