// How a room's members are named and pictured.

import { el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { folded, initialOf, shorten, showsSomething } from "../base/names.js";
import { say } from "../base/words.js";

/** @import { RoomPage } from "../net/protocol.js" */

const NEWS_SECONDS = 7 * 24 * 3600;

/** A later namesake gets a number, as one person's second phone does. @param {RoomPage} page @param {string | null} player */
export function memberName({ members }, player) {
  const member = members.find((each) => each.player === player);
  if (!member) return say("room.guest");
  const alike = members.filter((each) => folded(each.name) === folded(member.name));
  const name = showsSomething(member.name) ? shorten(member.name) : say("room.guest");
  return alike[0] === member ? name : `${name} (${alike.indexOf(member) + 1})`;
}

/** Where the earlier namesake has no line of its own, the number would only puzzle. @param {RoomPage} page @param {string} player */
export function shownName(page, player) {
  const members = page.members.filter((each) => each.player === player || !each.merged_into);
  return memberName({ ...page, members }, player);
}

/** @param {RoomPage} page @param {string} player */
export function memberAvatar({ members }, player) {
  const at = members.findIndex((each) => each.player === player);
  const face = (at >= 0 && initialOf(members[at].name)) || icon("person");
  return el("span", { class: `avatar colour-${Math.max(at, 0) % 6}`, "aria-hidden": true }, face);
}

/** The recent mergers of one member's standings into another's, the latest first. @param {RoomPage} page */
export function mergerNews(page) {
  return page.members
    .filter(({ merged_at }) => merged_at && Date.now() / 1000 - merged_at < NEWS_SECONDS)
    .map(({ player, merged_into, merged_at }) => ({
      time: Number(merged_at),
      text: say("room.merged", {
        old: memberName(page, player),
        new: memberName(page, merged_into),
      }),
    }))
    .sort((a, b) => b.time - a.time);
}
