// A family room's page: who is here, what is being played, the standings, and one button.

import { button, el, layer, redraw, showScreen } from "../base/dom.js";
import { showAddress } from "../base/history.js";
import { icon } from "../base/icons.js";
import { folded } from "../base/names.js";
import { showOffline } from "../base/notices.js";
import { iconButton } from "../base/widgets.js";
import { say } from "../base/words.js";
import { Failure, fetchInvitation, reason } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { ensurePlayer } from "../player/identity.js";
import { nameField, requireGoodName, usableName } from "../player/name.js";
import { pageBar, showErrorPage, showWaiting } from "../screens/parts.js";
import { askIfThisIsYou } from "../screens/seat-request.js";
import { followRules } from "../sheets/rules.js";
import { settingsSummary } from "../sheets/settings.js";
import { closeSheet, openSheet, refreshSheet } from "../sheets/sheet.js";
import { askForSeat } from "./api.js";
import { RoomFeed } from "./feed.js";
import { drawRoomInvitation } from "./invitation.js";
import { mergerNews } from "./members.js";
import { openOrganiser } from "./organiser.js";
import { StandingsPanel } from "./standings.js";
import { drawPeople, drawTables } from "./tables.js";

/** @import { RoomPage } from "../net/protocol.js" */

const ASK_EVERY = 3000;
const FOR_GOOD = [401, 403, 404];

/** @param {string} code */
export async function showRoom(code) {
  showWaiting("games.loading");
  const screen = new RoomScreen(code);
  try {
    await ensurePlayer();
    await screen.feed.ask("POST", "/members");
    screen.keepUp();
  } catch (error) {
    showErrorPage(() => reason(error), isPermanent(error) ? null : () => showRoom(code));
  }
}

/** @param {unknown} error */
function isPermanent(error) {
  return error instanceof Failure && FOR_GOOD.includes(error.status);
}

class RoomScreen {
  /** @param {string} code */
  constructor(code) {
    this.feed = new RoomFeed({ code }, () => this.draw());
    this.standings = new StandingsPanel(this.feed);
    this.bar = el("div");
    this.head = el("div", "room-head");
    this.play = el("div", "room-play");
    this.dock = el("div", "room-dock");
    const columns = el("div", "room-columns", this.play, this.standings.node);
    this.node = el("div", "room", el("div", "room-body", this.bar, this.head, columns), this.dock);
    this.isShown = false;
    this.wasWaiting = false;
    window.addEventListener("wordschange", () => this.draw());
  }

  keepUp() {
    const refresh = async () => {
      if (document.hidden || !this.node.isConnected) return;
      try {
        await this.feed.ask();
        showOffline(null);
      } catch (error) {
        showOffline(isPermanent(error) ? null : say("net.reconnecting"));
        if (!isPermanent(error)) return;
        closeSheet();
        showErrorPage(() => reason(error), null);
      }
    };
    const again = () => setTimeout(() => refresh().then(again), ASK_EVERY);
    again();
    document.addEventListener("visibilitychange", refresh);
    this.reportTimeZone();
  }

  /** A month begins in the organiser's time zone. One that the server lacks changes nothing. */
  reportTimeZone() {
    const { page } = this.feed;
    const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (page && page.me === page.organiser && time_zone && time_zone !== page.time_zone) {
      this.feed.ask("PATCH", "", { time_zone }).catch(() => null);
    }
  }

  draw() {
    const { page } = this.feed;
    if (!page) return;
    if (!this.isShown) showScreen(this.node, "room");
    this.isShown = true;
    if (this.wasWaiting && page.my_table) location.assign(`?table=${page.my_table}`);
    this.wasWaiting = Boolean(page.waiting);
    if (location.search !== `?room=${page.room}`) showAddress(`?room=${page.room}`, "replace");
    const manifest = `manifest.webmanifest?room=${page.room}`;
    if (layer("manifest").getAttribute("href") !== manifest)
      layer("manifest").setAttribute("href", manifest);
    document.title = `${page.name} · ${say("app.title")}`;
    followRules(page.settings.rules);

    redraw(this.bar, null, () => [pageBar(true)]);
    redraw(this.head, [page.name, page.organiser, page.settings], () => this.drawHead(page));
    redraw(this.play, [page.tables, page.members, page.queue, page.room], () => [
      ...mergerNews(page).map(({ text }) =>
        el("p", { class: "room-news", "data-test": "news" }, text)
      ),
      page.members.length > 1
        ? drawPeople(page)
        : el("section", "invitation", ...drawRoomInvitation(page)),
      ...drawTables(page),
    ]);
    this.standings.update(page);
    const watched = page.waiting && page.tables.length > 0 && page.tables[0].table;
    redraw(this.dock, [page.my_table, page.waiting, watched], () => this.drawDock(page, watched));
    refreshSheet();
  }

  /** @param {RoomPage} page */
  drawHead(page) {
    const invite = () =>
      openSheet({
        title: "room.invite",
        facts: () => this.feed.code,
        draw: () => [el("div", "room-invitation", ...drawRoomInvitation(this.feed.page || page))],
      });
    return [
      el("h1", { class: "name", dir: "auto" }, page.name),
      button("invite", "chip", invite, icon("friends"), say("room.invite")),
      page.me === page.organiser &&
        iconButton("organise", "sliders", say("room.organise"), () => openOrganiser(this.feed)),
      el("p", "quiet", settingsSummary({ ...page, coach: true }).join(" · ")),
    ];
  }

  /** @param {RoomPage} page @param {string | false | 0 | null} watched */
  drawDock({ my_table, waiting }, watched) {
    /** @param {string} key */
    const standUp = (key) =>
      button(
        "stand-up",
        "way-back",
        () => oneAtATime(() => this.feed.ask("DELETE", "/seats")),
        say(key)
      );
    /** @param {string} name @param {string} table @param {string} key */
    const link = (name, table, key) =>
      el("a", { class: "button gold big", href: `?table=${table}`, "data-test": name }, say(key));
    if (my_table)
      return [link("to-my-seat", my_table, "room.to_my_seat"), standUp("lobby.stand_up")];
    if (waiting) {
      return [
        el(
          "p",
          { role: "status", "data-test": "place-in-queue" },
          say("room.waiting", { place: waiting })
        ),
        watched ? link("watch", watched, "room.watch_meanwhile") : null,
        standUp("room.leave_queue"),
      ];
    }
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      oneAtATime(() => this.sitUnlessSeatedElsewhere());
    };
    const sit = el(
      "button",
      { class: "button gold big", "data-test": "sit-down" },
      say("room.sit")
    );
    return [el("form", { class: "choices", onsubmit }, !usableName() && nameField(), sit)];
  }

  /** Someone on a new phone may be looking for the seat that their old one has. */
  async sitUnlessSeatedElsewhere() {
    requireGoodName(false);
    const name = folded(await ensurePlayer());
    for (const { table, seats } of this.feed.page ? this.feed.page.tables : []) {
      const seat = seats.findIndex((each) => each && !each.online && folded(each.name) === name);
      if (seat >= 0 && seats.some((each) => each && each.online && !each.bot)) {
        return askIfThisIsYou(await fetchInvitation(table), seat, () => this.sit());
      }
    }
    return this.sit();
  }

  async sit() {
    const { table } = await this.feed.withCode(askForSeat);
    const [played] = this.feed.page ? this.feed.page.tables.filter(isAttended) : [];
    const goal = table || (played && played.table);
    if (goal) location.assign(`?table=${goal}`);
    else location.reload();
  }
}

/** @param {import("../net/protocol.js").TableInRoom} table */
function isAttended({ seats }) {
  return seats.some((each) => each && each.online && !each.bot);
}
