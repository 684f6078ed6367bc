// The waiting room: who has come, the invitation, and the table's rules.

import { button, el, redraw, showScreen } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { linkField } from "../base/widgets.js";
import { say } from "../base/words.js";
import { tablePath } from "../net/api.js";
import { levels, loadLevels } from "../net/levels.js";
import { reachNote } from "../sheets/reach.js";
import { openSettings, settingsSummary } from "../sheets/settings.js";
import { newLinkButton } from "../table/absence.js";
import { avatar, HOST, nameOf, SEATS } from "../table/players.js";
import { chosenLevel, levelChoice, pageBar } from "./parts.js";

/** @import { Client } from "../net/client.js" */
/** @import { State } from "../net/protocol.js" */

export class Lobby {
  /** @param {Client} client */
  constructor(client) {
    this.client = client;
    this.bar = el("div", "lobby-bar");
    this.seats = el("section", "lobby-seats");
    this.invitation = el("section", "invitation");
    this.rules = el("section", "lobby-rules");
    showScreen(el("div", "page lobby", this.bar, this.seats, this.invitation, this.rules), "lobby");
    loadLevels().then(() => this.refresh());
  }

  refresh() {
    if (this.client.state && !this.client.state.view) this.update(this.client.state);
  }

  /** @param {State} state */
  update(state) {
    const hosting = state.seat === HOST;
    const free = state.seats.filter((player) => !player).length;
    redraw(this.bar, null, () => [pageBar(true)]);
    redraw(this.seats, [state.seats, levels, chosenLevel(levels)], () => [
      el("h1", {}, say("lobby.waiting", { free })),
      el("div", "chairs", ...SEATS.map((seat) => this.drawChair(state, seat))),
      hosting && levelChoice(levels, () => this.refresh()),
    ]);
    redraw(this.invitation, state.invite, () => drawInvitation(state));
    redraw(this.rules, state.settings, () => [
      el("p", {}, settingsSummary(state).join(" · ")),
      hosting &&
        button(
          "settings",
          "chip",
          () => openSettings(this.client),
          icon("sliders"),
          say("settings.title")
        ),
    ]);
  }

  /** @param {State} state @param {number} seat */
  drawChair(state, seat) {
    const player = state.seats[seat];
    const chair = el("div", { class: "chair", "data-test": `seat-${seat}` });
    if (player) {
      const away = !player.bot && !player.online;
      chair.append(
        avatar(state, seat),
        el("span", "name", nameOf(state, seat)),
        away ? el("span", "tag alert", say("seat.offline")) : "",
        newLinkButton(this.client, state, seat) || ""
      );
    } else if (state.seat === HOST && seat === state.seats.lastIndexOf(null)) {
      const add = () => this.client.send("add_bot", { bot: chosenLevel(levels) });
      chair.append(
        button(
          "add-bot",
          "add-bot",
          add,
          el("span", "avatar empty", icon("plus")),
          say("lobby.add_bot")
        )
      );
    } else {
      chair.append(
        el("span", "avatar empty", icon("person")),
        el("span", "name", say("lobby.empty"))
      );
    }
    return chair;
  }
}

/** @param {State} state */
function drawInvitation({ invite, table }) {
  return [
    el(
      "div",
      "ticket",
      invite && el("img", { class: "qr", src: `api/${tablePath(table)}/qr`, alt: say("lobby.qr") }),
      el(
        "div",
        {},
        el("h2", {}, say("start.code")),
        el("p", { class: "code", "data-test": "code" }, table),
        invite && el("p", "quiet", say("lobby.how"))
      )
    ),
    invite && linkField("invite-link", say("lobby.link"), invite.url),
    reachNote(invite),
  ];
}
