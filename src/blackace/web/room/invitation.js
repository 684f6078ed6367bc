// The room's link, to pin in the family's chat.

import { el } from "../base/dom.js";
import { linkField } from "../base/widgets.js";
import { say } from "../base/words.js";
import { networkNote } from "../sheets/network-help.js";
import { roomPath } from "./api.js";

/** @param {import("../net/protocol.js").RoomPage} page */
export function drawRoomInvitation({ room, name, invite }) {
  const src = `api/${roomPath(room)}/qr`;
  return [
    el(
      "div",
      "ticket",
      invite && el("img", { class: "qr", src, alt: say("lobby.qr") }),
      el("div", {}, el("h2", "name room-name", name), el("p", "quiet", say("room.invite_help")))
    ),
    invite && linkField("invite-link", say("lobby.link"), invite.url),
    networkNote(invite),
  ];
}
