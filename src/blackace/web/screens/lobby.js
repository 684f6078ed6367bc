// The waiting room: who has come, the invitation, and the table's rules.

import { button, el, redraw, showScreen } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { iconButton, linkField } from "../base/widgets.js";
import { say, term } from "../base/words.js";
import { tablePath } from "../net/api.js";
import { levels } from "../net/server.js";
import { openConfirmation } from "../sheets/confirmation.js";
import { mayChangeSettings, openSettings } from "../sheets/host-settings.js";
import { networkNote } from "../sheets/network-help.js";
import { settingsSummary } from "../sheets/settings.js";
import { avatar, nameOf, SEATS } from "../table/players.js";
import { chosenLevel, levelChoice, pageBar } from "./parts.js";
import { BOTS_OFFERED_AFTER, drawQuickWait } from "./quick-lobby.js";

/** @import { Client } from "../net/client.js" */
/** @import { State } from "../net/protocol.js" */

export class Lobby {
  /** @param {Client} client */
  constructor(client) {
    this.client = client;
    this.offersBots = false;
    this.bar = el("div", "lobby-bar");
    this.seats = el("section", "lobby-seats");
    this.invitation = el("section", "invitation");
    this.rules = el("section", "lobby-rules");
    showScreen(el("div", "page lobby", this.bar, this.seats, this.invitation, this.rules), "lobby");
    setTimeout(() => {
      this.offersBots = true;
      this.refresh();
    }, BOTS_OFFERED_AFTER);
  }

  refresh() {
    if (this.client.state && !this.client.state.view) this.update(this.client.state);
  }

  /** @param {State} state */
  update(state) {
    const { client, offersBots } = this;
    const { room } = client;
    const home = room ? room.address : "./";
    const isHost = mayChangeSettings(state);
    redraw(this.bar, home, () => [pageBar(true, home)]);
    redraw(
      this.seats,
      [state.seats, state.host, state.held_by, levels, chosenLevel(levels)],
      () => [
        el("h1", {}, headline(state)),
        el("div", "chairs", ...SEATS.map((seat) => this.drawChair(state, seat))),
        this.mayAddBots(state) && levelChoice(levels, () => this.refresh()),
      ]
    );
    this.invitation.hidden = Boolean(state.room_id) && home === "./";
    redraw(this.invitation, [state.invite, home, state.quick && [state.seats, offersBots]], () => {
      if (state.quick) return drawQuickWait(client, state, offersBots);
      return state.room_id ? (room ? room.drawInvitation() : []) : drawInvitation(state);
    });
    redraw(this.rules, [state.settings, isHost], () => [
      el("p", {}, settingsSummary(state).join(" · ")),
      client.isSeated && button("stand-up", "chip", () => client.standUp(), say("lobby.stand_up")),
      isHost &&
        button(
          "settings",
          "chip",
          () => openSettings(client),
          icon("sliders"),
          say("settings.title")
        ),
    ]);
  }

  /** @param {State} state */
  mayAddBots({ room_id, quick, seat, host }) {
    return room_id ? this.client.isSeated : seat === host && !quick;
  }

  /** @param {State} state @param {number} seat */
  drawChair(state, seat) {
    const attributes = { class: "chair", "data-test": `seat-${seat}` };
    const player = state.seats[seat];
    const hosting = state.seat === state.host && !state.quick;
    if (player) {
      return el(
        "div",
        attributes,
        avatar(state, seat),
        el("span", "name", nameOf(state, seat)),
        drawTag(player, seat === state.host && !state.quick && !state.room_id),
        hosting && seat !== state.seat && this.drawRemover(state, seat, Boolean(player.bot))
      );
    }
    if (!this.mayAddBots(state) || seat !== state.seats.lastIndexOf(null)) {
      const empty = el("span", "avatar empty", icon("person"));
      return el("div", attributes, empty, el("span", "name", say("lobby.empty")));
    }
    // It names the seat, so that a second tap asks for the same bot and not for another.
    const add = () => this.client.command("add_bot", { bot: chosenLevel(levels), seat });
    const plus = el("span", "avatar empty", icon("plus"));
    return el("div", attributes, button("add-bot", "add-bot", add, plus, say("lobby.add_bot")));
  }

  /** @param {State} state @param {number} seat @param {boolean} isBot */
  drawRemover(state, seat, isBot) {
    const name = nameOf(state, seat);
    const free = () => this.client.command("free_seat", { seat });
    const ask = () =>
      openConfirmation({ title: "lobby.free", text: say("lobby.free_help", { name }) }, free);
    return iconButton(`free-${seat}`, "close", say("lobby.remove", { name }), isBot ? free : ask);
  }
}

/** @param {State} state */
function headline(state) {
  const free = state.seats.filter((player) => !player).length;
  if (free) return say("lobby.waiting", { free });
  const { held_by, seat } = state;
  const isOthers = held_by !== null && held_by !== seat;
  return isOthers ? say("lobby.held", { name: nameOf(state, held_by) }) : say("lobby.all_here");
}

/** @param {import("../net/protocol.js").Player} player @param {boolean} isHost */
function drawTag({ bot, online, program }, isHost) {
  if (bot) return el("span", "tag", term("level", bot));
  if (!online) return el("span", "tag alert", say("seat.offline"));
  if (program) return el("span", "tag", say("seat.program"));
  return isHost && el("span", "tag", say("name.host"));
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
    networkNote(invite),
  ];
}
