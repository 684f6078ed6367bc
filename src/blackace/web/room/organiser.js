// What a room's organiser can do.

import { button, el } from "../base/dom.js";
import { toast } from "../base/notices.js";
import { actionRow, segments } from "../base/widgets.js";
import { say, term } from "../base/words.js";
import { reason } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { openConfirmation } from "../sheets/confirmation.js";
import { drawDone, drawSettings, withChanges } from "../sheets/settings.js";
import { closeSheet, openSheet, refreshSheet } from "../sheets/sheet.js";
import { closeRoom } from "./api.js";
import { roomNameField } from "./creating.js";
import { memberAvatar } from "./members.js";

/** @import { Member, RoomPage } from "../net/protocol.js" */
/** @import { RoomFeed } from "./feed.js" */

/** @param {RoomFeed} feed */
function pageOf(feed) {
  return /** @type {RoomPage} */ (feed.page);
}

/** @param {RoomFeed} feed */
export function openOrganiser(feed) {
  const relink = () =>
    openConfirmation({ title: "room.relink", text: say("room.relink_help") }, async () => {
      await feed.ask("POST", "/link");
      toast(say("room.relinked"));
    });
  const close = () =>
    openConfirmation({ title: "room.close", text: say("room.close_help") }, async () => {
      await feed.withCode(closeRoom);
      location.assign("./");
    });
  openSheet({
    title: "room.organise",
    draw: () => [
      actionRow("room-rules", "sliders", say("room.rules"), () => openRules(feed)),
      actionRow("members", "friends", say("room.members"), () => openMembers(feed)),
      actionRow("rename-room", "home", say("room.rename"), () => openRename(feed)),
      actionRow("relink", "again", say("room.relink"), relink),
      actionRow("close-room", "close", say("room.close"), close),
    ],
  });
}

/** @param {RoomFeed} feed */
function openRules(feed) {
  // What has been tapped is shown at once, and sent in that order, however slow the line.
  let shown = { ...pageOf(feed).settings, makes_way: pageOf(feed).makes_way };
  let sending = Promise.resolve();
  /** @param {Partial<typeof shown>} changes */
  const change = (changes) => {
    shown = withChanges(shown, changes);
    refreshSheet();
    sending = sending
      .then(() => feed.ask("PATCH", "", changes))
      .catch((error) => {
        toast(reason(error));
        shown = { ...pageOf(feed).settings, makes_way: pageOf(feed).makes_way };
        refreshSheet();
      });
  };
  const drawMakesWay = () => {
    const label = say("room.makes_way");
    /** @type {RoomPage["makes_way"][]} */
    const values = ["lowest", "longest"];
    const choice = { name: "makes-way", label, values, chosen: shown.makes_way };
    const options = segments(
      choice,
      (each) => term("makes_way", each),
      (makes_way) => change({ makes_way })
    );
    return el("section", "prose", el("h3", {}, label), options);
  };
  openSheet({
    title: "room.rules",
    facts: () => shown,
    draw: () => [
      drawMakesWay(),
      ...drawSettings(shown, true, change),
      drawDone(el("p", "quiet", say("room.rules_help"))),
    ],
  });
}

/** @param {RoomFeed} feed */
function openRename(feed) {
  const draw = () => {
    const name = roomNameField(pageOf(feed).name);
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      oneAtATime(async () => feed.ask("PATCH", "", { name: name.typed() }).then(closeSheet));
    };
    const save = el(
      "button",
      { class: "button gold big", "data-test": "save" },
      say("account.save")
    );
    return [el("form", { class: "choices", onsubmit }, name.node, save)];
  };
  openSheet({ title: "room.rename", draw });
}

/** @param {RoomFeed} feed @param {Member} member @param {() => void} onclick */
function memberRow(feed, { player, removed, merged_into, here }, onclick) {
  const page = pageOf(feed);
  const tags = [
    player === page.organiser && say("room.organiser"),
    removed && say("room.removed"),
    merged_into && say("room.old_phone"),
    here && say("room.is_here"),
  ];
  return button(
    `member-${player}`,
    "row member",
    onclick,
    memberAvatar(page, player),
    el("span", "row-label name", feed.nameOf(player)),
    el("span", "quiet", tags.filter(Boolean).join(" · "))
  );
}

/** @param {RoomFeed} feed */
function openMembers(feed) {
  openSheet({
    title: "room.members",
    facts: () => pageOf(feed).members,
    draw: () =>
      pageOf(feed).members.map((each) => memberRow(feed, each, () => openMember(feed, each))),
  });
}

/** @param {RoomFeed} feed @param {Member} member */
function openMember(feed, member) {
  const { player, removed, merged_into } = member;
  const [name, isMe] = [feed.nameOf(player), player === pageOf(feed).organiser];
  /** @param {string} what @param {string} picture @param {string} path @param {object} body */
  const confirmed = (what, picture, path, body) => {
    const words = { title: `room.${what}`, text: say(`room.${what}_help`, { name }) };
    const ask = () => openConfirmation(words, () => feed.ask("PATCH", path, body));
    return actionRow(what, picture, say(words.title), ask);
  };
  const path = `/members/${player}`;
  openSheet({
    title: "room.member",
    details: { name },
    draw: () => [
      merged_into
        ? confirmed("unmerge", "again", path, { merged_into: null })
        : actionRow("merge", "phone", say("room.merge"), () => openMerger(feed, member)),
      !isMe && !removed && confirmed("appoint", "flag", "", { organiser: player }),
      !isMe && !removed && confirmed("remove", "leave", path, { removed: true }),
      removed && confirmed("readmit", "plus", path, { removed: false }),
    ],
  });
}

/** @param {RoomFeed} feed @param {Member} old */
function openMerger(feed, old) {
  /** @param {Member} heir */
  const confirm = ({ player }) => {
    const text = say("room.merge_check", {
      old: feed.nameOf(old.player),
      new: feed.nameOf(player),
    });
    const merge = () => feed.ask("PATCH", `/members/${old.player}`, { merged_into: player });
    openConfirmation({ title: "room.merge", text }, merge);
  };
  const others = () =>
    pageOf(feed).members.filter((each) => each.player !== old.player && !each.removed);
  openSheet({
    title: "room.merge",
    facts: others,
    draw: () => [
      el("p", {}, say("room.merge_help", { name: feed.nameOf(old.player) })),
      ...others()
        .reverse()
        .map((each) => memberRow(feed, each, () => confirm(each))),
    ],
  });
}
