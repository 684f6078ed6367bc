// The player's running tables and rooms, as links back to them.

import { button, classes, el, fill } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { language, say, term } from "../base/words.js";
import { fetchRunningTables } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { nameOf, SEATS } from "../table/players.js";

/** @import { RoomName, RunningTable, RunningTables } from "../net/protocol.js" */

/** @param {import("../table/players.js").Company} company */
export function playersText(company) {
  const others = SEATS.filter((seat) => seat !== company.seat && company.seats[seat]);
  const [first, second] = others.map((seat) => (company.seats[seat] || { bot: null }).bot);
  if (first && first === second) return say("games.bots", { level: term("level", first) });
  const names = others.map((seat) => nameOf(company, seat));
  return names.join(say("games.and")) || say("games.alone");
}

/** @param {number} seconds Since 1970. */
export function dateText(seconds) {
  const date = new Date(seconds * 1000);
  return date.toLocaleString(language === "zh" ? "zh-CN" : "en-GB", {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/** @param {RunningTable} running */
function drawTable(running) {
  const { table, round, my_turn, updated_at } = running;
  const stage = round ? say("round.number", { round }) : say("menu.table", { code: table });
  const link = el(
    "a",
    { class: classes("game", my_turn && "urgent"), href: `?table=${table}`, "data-test": "resume" },
    el(
      "span",
      "game-words",
      el("span", "name", playersText(running)),
      el("span", "quiet", `${stage} · ${dateText(updated_at)}`)
    ),
    my_turn && el("span", "tag", say("games.your_turn")),
    icon("forward")
  );
  return el("li", {}, link);
}

/** @param {RoomName} room */
function drawRoom({ room, name }) {
  const words = el(
    "span",
    "game-words",
    el("span", "name", name),
    el("span", "quiet", say("room.new"))
  );
  const attributes = { class: "game", href: `?room=${room}`, "data-test": "my-room" };
  return el("li", {}, el("a", attributes, icon("home"), words, icon("forward")));
}

/** @param {RunningTables} running Later pages are added to it. @param {RoomName[]} [rooms] */
export function drawRunning(running, rooms = []) {
  const list = el("ul", { class: "games", "aria-label": say("games.running") });
  const more = async () => {
    const { tables, next } = await fetchRunningTables(String(running.next));
    Object.assign(running, { tables: [...running.tables, ...tables], next });
    draw();
  };
  const moreButton = button("more-tables", "chip", () => oneAtATime(more), say("games.more"));
  const draw = () =>
    fill(list, [
      ...running.tables.map(drawTable),
      running.next && el("li", {}, moreButton),
      ...rooms.map(drawRoom),
    ]);
  draw();
  return list;
}
