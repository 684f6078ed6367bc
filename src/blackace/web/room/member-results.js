// One person's line of the standings, opened: their results by side, and the rounds behind it.

import { button, classes, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say, term } from "../base/words.js";
import { shareRound } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { dateText } from "../player/running.js";
import { openSheet, refreshSheet } from "../sheets/sheet.js";
import { signed } from "../table/players.js";
import { fetchRounds } from "./api.js";
import { shownName } from "./members.js";

/** @import { RoomPage, RoomRound, SideResults, StandingsLine } from "../net/protocol.js" */

/** @param {StandingsLine} line */
export function marksOf({ by_bot, advised }) {
  return [
    by_bot ? say("standings.by_bot", { rounds: by_bot }) : "",
    advised ? say("standings.advised", { rounds: advised }) : "",
  ].filter(Boolean);
}

/** @param {StandingsLine} line */
function drawSides({ as_holder, in_pair }) {
  /** @type {(keyof SideResults)[]} */
  const columns = ["wins", "draws", "losses"];
  /** @param {string} key @param {SideResults} results */
  const drawRow = (key, results) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, say(key)),
      ...columns.map((each) => el("td", {}, String(results[each])))
    );
  return el(
    "table",
    "figures",
    el(
      "tr",
      {},
      el("td"),
      ...columns.map((each) => el("th", { scope: "col" }, say(`standings.${each}`)))
    ),
    drawRow("standings.as_holder", as_holder),
    drawRow("standings.in_pair", in_pair)
  );
}

/** @param {RoomRound} played */
function drawRound({ table, match, round, seat, finished_at, points, is_holder, by_bot, advised }) {
  const replay = async () =>
    location.assign(`?round=${(await shareRound(table, { match, round, seat })).share}`);
  return button(
    "played-round",
    "row",
    () => oneAtATime(replay),
    el(
      "span",
      "row-label tags",
      el("span", {}, dateText(finished_at)),
      is_holder && el("span", "tag ace", icon("s"), say("seat.holder")),
      by_bot && el("span", "tag", say("standings.mark_bot")),
      advised && el("span", "tag", say("standings.mark_advice"))
    ),
    el("span", classes("points", points > 0 && "gain"), signed(points)),
    icon("forward", "onward")
  );
}

/** @param {RoomPage} page @param {import("./api.js").Period} period @param {StandingsLine} line */
export function openMemberResults(page, period, line) {
  /** @type {RoomRound[]} */
  const rounds = [];
  /** @type {number | null} */
  let next = null;
  const loadMore = () =>
    oneAtATime(async () => {
      const more = await fetchRounds(page.room, line.player, period, next);
      rounds.push(...more.rounds);
      next = more.next;
      refreshSheet();
    });
  openSheet({
    title: "standings.line",
    details: { name: shownName(page, line.player), period: term("period", period) },
    facts: () => rounds.length,
    draw: () => [
      drawSides(line),
      el("section", "prose", el("h3", {}, say("standings.rounds"))),
      ...rounds.map(drawRound),
      Boolean(next || !rounds.length) &&
        button("more-rounds", "button", loadMore, say("games.more")),
    ],
  });
  loadMore();
}
