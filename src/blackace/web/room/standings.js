// A room's standings, for tonight, this month or all time.

import { button, classes, el, redraw } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { segments } from "../base/widgets.js";
import { say, term } from "../base/words.js";
import { pointsText } from "../coach/wording.js";
import { openPicture } from "../sharing/picture.js";
import { placeBadge } from "../sheets/standings.js";
import { signed } from "../table/players.js";
import { fetchStandings } from "./api.js";
import { marksOf, openMemberResults } from "./member-results.js";
import { openLuck } from "./luck.js";
import { shownName } from "./members.js";

/** @import { RoomPage, Standings, StandingsLine } from "../net/protocol.js" */
/** @import { Period } from "./api.js" */

/** @type {Period[]} */
const PERIODS = ["tonight", "month", "all"];

/** @param {StandingsLine} line */
function detailsOf({ rounds, points_a_round }) {
  return say("standings.details", { rounds, mean: pointsText(points_a_round) });
}

export class StandingsPanel {
  /** @param {import("./feed.js").RoomFeed} feed */
  constructor(feed) {
    this.feed = feed;
    /** The period that the player chose. While it is null, the first with any rounds is shown. @type {Period | null} */
    this.chosen = null;
    /** @type {Standings | null} */
    this.shown = null;
    this.question = "";
    this.node = el("section", { class: "panel room-standings", "data-test": "room-standings" });
  }

  /** @param {RoomPage} page */
  update(page) {
    const members = page.members.map(({ name, merged_into }) => [name, merged_into]);
    const question = JSON.stringify([this.chosen, page.played_at, page.time_zone, members]);
    if (question !== this.question) this.load(page, question);
    const { shown } = this;
    const period = this.chosen || (shown ? shown.period : "tonight");
    /** @param {Period} chosen */
    const choose = (chosen) => {
      this.chosen = chosen;
      this.update(this.feed.page || page);
    };
    const choice = {
      name: "period",
      label: say("standings.title"),
      values: PERIODS,
      chosen: period,
    };
    redraw(this.node, [period, shown, members, page.name], () => [
      segments(choice, (each) => term("period", each), choose),
      ...(shown && shown.period === period
        ? this.drawLines(page, shown)
        : [el("p", "working", el("span", "spinner"), say("games.loading"))]),
    ]);
  }

  /** @param {RoomPage} page @param {string} question */
  async load(page, question) {
    this.question = question;
    try {
      for (const period of this.chosen ? [this.chosen] : PERIODS.slice(0, page.played_at ? 3 : 1)) {
        const answer = await fetchStandings(page.room, period);
        if (question !== this.question) return;
        this.shown = answer;
        if (answer.standings.length) break;
      }
      this.update(this.feed.page || page);
    } catch (error) {
      this.question = ""; // The page's next refresh asks again.
    }
  }

  /** @param {RoomPage} page @param {Standings} shown */
  drawLines(page, shown) {
    const { standings, period } = shown;
    if (!standings.length) return [el("p", "quiet no-rounds", say("standings.none"))];
    const points = standings.map((line) => line.points);
    /** @param {StandingsLine} line @param {number} at */
    const drawLine = (line, at) =>
      button(
        `line-${at}`,
        classes("line", line.player === page.me && "own"),
        () => openMemberResults(page, period, line),
        placeBadge(points, at),
        el(
          "span",
          "game-words",
          el("span", "name", shownName(page, line.player)),
          el("span", "quiet", [detailsOf(line), ...marksOf(line)].join(" · "))
        ),
        el("span", classes("points", line.points > 0 && "gain"), signed(line.points)),
        icon("forward")
      );
    const picture = () =>
      openPicture({
        title: page.name,
        subtitle: term("period", period),
        lines: standings.map((line) => ({
          name: shownName(page, line.player),
          details: [detailsOf(line), ...marksOf(line)].join(" · "),
          points: line.points,
        })),
      });
    return [
      el("ol", "lines", ...standings.map((line, at) => el("li", {}, drawLine(line, at)))),
      el(
        "div",
        "chips",
        button("luck", "chip", () => openLuck(page, shown), icon("s"), say("luck.title")),
        button("picture", "chip", picture, icon("picture"), say("picture.open"))
      ),
    ];
  }
}
