// Who is in a room, and what its tables are playing.

import { classes, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say, term } from "../base/words.js";
import { nameOf, SEATS, signed } from "../table/players.js";
import { memberAvatar, shownName } from "./members.js";

/** @import { RoomPage, TableInRoom } from "../net/protocol.js" */

/** @param {RoomPage} page */
export function drawPeople(page) {
  const { members, queue } = page;
  /** @param {string} player */
  const drawPerson = (player) =>
    el(
      "li",
      {},
      memberAvatar(page, player),
      el("span", "name", shownName(page, player)),
      queue.includes(player) &&
        el("span", "tag", say("room.in_queue", { place: queue.indexOf(player) + 1 }))
    );
  const shown = members.filter(({ here, player }) => here || queue.includes(player));
  return el(
    "section",
    {},
    el("h2", {}, say("room.here")),
    el(
      "ul",
      { class: "people", "data-test": "here" },
      ...shown.map(({ player }) => drawPerson(player))
    )
  );
}

/** @param {RoomPage} page */
export function drawTables(page) {
  if (!page.tables.length) return [el("p", "quiet no-tables", say("room.no_tables"))];
  return page.tables.map((table) => drawTable(page, table));
}

/** @param {TableInRoom} table */
function stageOf({ round, rounds, match_over, seats }) {
  if (!round) return say("lobby.waiting", { free: seats.filter((each) => !each).length });
  if (match_over) return say("room.between_matches");
  return say(rounds ? "round.of" : "round.number", { round, rounds });
}

/** @param {RoomPage} page @param {TableInRoom} table */
function drawTable(page, table) {
  const company = { seat: null, seats: table.seats };
  /** @param {number} seat */
  const drawSeat = (seat) => {
    const sitter = table.seats[seat];
    if (!sitter) return el("span", "sitter quiet", say("lobby.empty"));
    const note = sitter.bot ? term("level", sitter.bot) : !sitter.online && say("seat.offline");
    return el(
      "span",
      classes("sitter", !sitter.online && "away"),
      el("span", "name", sitter.bot && icon("bot"), nameOf(company, seat)),
      el("span", "quiet", [table.round && signed(sitter.score), note].filter(Boolean).join(" "))
    );
  };
  const action = page.my_table === table.table ? "room.my_table" : "watch.open";
  return el(
    "a",
    { class: "room-table", href: `?table=${table.table}`, "data-test": "room-table" },
    el("span", "stage", el("b", {}, stageOf(table)), el("span", {}, say(action)), icon("forward")),
    ...SEATS.map(drawSeat)
  );
}
