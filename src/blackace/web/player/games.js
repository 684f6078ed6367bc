// "My games": the player's totals, running tables and past matches.

import { button, classes, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { shorten } from "../base/names.js";
import { say } from "../base/words.js";
import { fetchMatches, reason } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { gameAddress } from "../review/address.js";
import { pageBar, showErrorPage, showPage, showWaiting } from "../screens/parts.js";
import { downloadRecord } from "../sheets/record.js";
import { openSheet } from "../sheets/sheet.js";
import { drawStandings } from "../sheets/standings.js";
import { signed } from "../table/players.js";
import { openAccount } from "./account.js";
import { loadMe } from "./identity.js";
import { playersText, dateText, drawRunning } from "./running.js";

/** @import { Me, PlayedMatch, PlayedMatches } from "../net/protocol.js" */

export async function showGames() {
  showWaiting("games.loading");
  try {
    const me = await loadMe();
    if (me) drawGames(me, await fetchMatches(null));
    else showErrorPage(() => say("games.none"), null);
  } catch (error) {
    showErrorPage(() => reason(error), showGames);
  }
}

/** @param {Me} me @param {PlayedMatches} played Later pages are added to it. */
function drawGames(me, played) {
  showPage("my-games", () => {
    const list = el("ul", "games", ...played.matches.map(drawMatch));
    const loadMore = async () => {
      const { matches, next } = await fetchMatches(played.next);
      Object.assign(played, { matches: [...played.matches, ...matches], next });
      list.append(...matches.map(drawMatch));
      more.hidden = !next;
    };
    const more = button("more-matches", "chip", () => oneAtATime(loadMore), say("games.more"));
    more.hidden = !played.next;
    return [
      pageBar(true),
      el(
        "div",
        "games-body",
        drawHead(me),
        me.running.tables.length > 0 &&
          el("section", {}, el("h2", {}, say("games.running")), drawRunning(me.running)),
        el(
          "section",
          {},
          el("h2", {}, say("games.matches")),
          played.matches.length ? list : el("p", "quiet", say("games.no_matches")),
          more
        )
      ),
    ];
  });
}

/** @param {Me} me */
function drawHead({ name, rounds, points }) {
  return el(
    "div",
    "games-head",
    el(
      "div",
      "game-words",
      el("h1", "name", name ? shorten(name) : say("games.title")),
      el(
        "p",
        { class: "quiet", "data-test": "totals" },
        say("games.totals", { rounds, points: signed(points) })
      )
    ),
    button("account", "chip", () => openAccount(showGames), say("account.title"))
  );
}

/** @param {PlayedMatch} played */
function drawMatch(played) {
  const { rounds, points, played_at } = played;
  const row = button(
    "match",
    "game",
    () => openMatch(played),
    el(
      "span",
      "game-words",
      el("span", "name", playersText(played)),
      el("span", "quiet", `${dateText(played_at)} · ${say("games.rounds", { rounds })}`)
    ),
    el("span", classes("total", points > 0 && "gain"), signed(points)),
    icon("forward")
  );
  return el("li", {}, row);
}

/** @param {PlayedMatch} played */
function openMatch(played) {
  const { table, match, first_round, last_round } = played;
  /** @param {number} round */
  const drawRound = (round) => {
    const href = gameAddress(table, { match, round });
    const label = say("round.number", { round });
    return el("a", { class: "chip", href, "data-test": `round-${round}` }, label);
  };
  const rounds = Array.from({ length: last_round - first_round + 1 }, (_, at) => first_round + at);
  const download = () => downloadRecord(table, match);
  openSheet({
    title: "games.match",
    draw: () => [
      el("p", "quiet", `${dateText(played.played_at)} · ${say("menu.table", { code: table })}`),
      drawStandings(played, played.scores),
      el("section", "prose", el("h3", {}, say("games.review"))),
      el("div", "round-links", ...rounds.map(drawRound)),
      button("download", "button gold", download, icon("download"), say("menu.download")),
    ],
  });
}
