// The end of a round, or of a match.

import { button, classes, el, redraw } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { announce } from "../base/notices.js";
import { iconButton } from "../base/widgets.js";
import { say } from "../base/words.js";
import { drawFan } from "../cards/card.js";
import { drawEndings } from "../coach/guide.js";
import { reviewKey } from "../coach/unavailable.js";
import { onDemand } from "../net/on-demand.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { originAddress } from "../review/address.js";
import { mayChangeSettings, openSettings } from "../sheets/host-settings.js";
import { settingsSummary } from "../sheets/settings.js";
import { sheetIsOpen } from "../sheets/sheet.js";
import { noteStandingsSeen, placeBadge, seatsByScore } from "../sheets/standings.js";
import { drawQueuePlace } from "../watch/queue.js";
import { handOverButton, mayHandOver } from "./absence.js";
import { asPlayed, newcomerNotes } from "./newcomers.js";
import { avatar, nameOf, SEATS, signed } from "./players.js";

/** @import { Client } from "../net/client.js" */
/** @import { Seen, Reveal } from "../net/protocol.js" */

/** Long enough to see the last play, and for a double tap on Play to miss Next. */
const PAUSE = 1100;

/** @param {Seen} state @param {Reveal} reveal */
function headline(state, reveal) {
  if (state.match_over) {
    const leaders = SEATS.filter((seat) => state.scores[seat] === Math.max(...state.scores));
    return leaders.length > 1
      ? say("match.tied")
      : say("match.winner", { name: nameOf(state, leaders[0]) });
  }
  if (state.seat === null) return say("end.over");
  const points = reveal.points[state.seat];
  return say(points > 0 ? "end.won" : points < 0 ? "end.lost" : "end.drawn");
}

/** @param {Seen} state @param {Reveal} reveal */
function summary(state, { result, black_ace }) {
  return say(`result.${result}`, { name: nameOf(state, black_ace) });
}

/** @param {Seen} state @param {Reveal} reveal */
function debtsText(state, { debts }) {
  if (!debts.length) return [say("result.no_debts")];
  return debts.map(([payer, receiver]) =>
    say("result.debt", { name: nameOf(state, payer), to: nameOf(state, receiver, "object") })
  );
}

/** @param {Seen & {tip?: unknown}} state */
function nextLabel({ origin, tip, match_over }) {
  if (origin) return "practice.again";
  if (tip) return "guided.next";
  return match_over ? "end.again" : "end.next";
}

export class Result {
  /**
   * @param {Client} client
   * @param {() => void} changed
   * @param {((place: import("../review/address.js").Place) => void) | null} review Null for a watcher.
   */
  constructor(client, changed, review) {
    this.review = review;
    this.client = client;
    this.changed = changed;
    this.node = el("div", { class: "result-layer", hidden: true });
    this.pausing = 0;
    this.countdown = el("p", { class: "countdown", role: "timer", "data-test": "countdown" });
  }

  /** @param {Seen} state @param {boolean} justEnded */
  update(state, justEnded) {
    if (justEnded) {
      this.pausing = setTimeout(() => {
        this.pausing = 0;
        this.changed();
      }, PAUSE);
    }
    const reveal = this.pausing ? null : state.reveal;
    const appears = this.node.hidden;
    const absent = SEATS.map((seat) => mayHandOver(this.client, state, seat));
    this.node.hidden = !reveal;
    const { version, seats, match_over, host, held_by, settings } = state;
    const { room } = this.client;
    const queue = room && [room.queueText(), room.place];
    const facts = reveal && [version, seats, absent, match_over, host, held_by, settings, queue];
    redraw(this.node, facts, () => [reveal && this.draw(state, reveal)]);
    this.drawCountdown(state);
    if (!reveal || !appears) return;
    const played = asPlayed(state, reveal);
    announce(`${headline(played, reveal)} ${summary(played, reveal)}`);
    const next = this.node.querySelector("[data-test=next]");
    if (next instanceof HTMLElement && !sheetIsOpen()) next.focus({ preventScroll: true });
  }

  /** @param {Seen} state */
  drawCountdown({ next_deal_in }) {
    const left = next_deal_in !== null && Math.ceil(next_deal_in - this.client.sinceState());
    this.countdown.hidden = left === false;
    redraw(this.countdown, left, () => [
      say("end.countdown", { seconds: Math.max(0, Number(left)) }),
    ]);
  }

  /** Everyone sees what the next match will be played under. @param {Seen} state */
  drawNextMatch(state) {
    const { held_by, seat } = state;
    const text =
      held_by === null || held_by === seat
        ? say("end.next_match", { settings: settingsSummary(state).join(" · ") })
        : say("lobby.held", { name: nameOf(state, held_by) });
    const change = () => openSettings(this.client);
    return el(
      "div",
      { class: "next-match", "data-test": "next-match" },
      el("p", "quiet", text),
      mayChangeSettings(state) && button("change-rules", "chip", change, say("end.change"))
    );
  }

  /** @param {Seen & {tip?: unknown}} state @param {Reveal} reveal */
  draw(state, reveal) {
    const { origin, tip, match_over } = state;
    const { room } = this.client;
    const played = asPlayed(state, reveal);
    const { scores, seat } = played;
    const order = match_over
      ? seatsByScore(scores)
      : [...reveal.out, ...SEATS.filter((each) => !reveal.out.includes(each))];
    const won =
      seat !== null &&
      (match_over ? scores[seat] === Math.max(...scores) : reveal.points[seat] > 0);
    const news = [...newcomerNotes(state, reveal), room && room.queueText()].filter(Boolean);

    return el(
      "section",
      {
        class: classes("result", won && "won", origin && "practice"),
        "data-test": "result",
        "aria-labelledby": "result-title",
      },
      el(
        "div",
        "result-head",
        el("h2", { id: "result-title" }, headline(played, reveal).replace(/[.。]$/, "")),
        el("p", {}, summary(played, reveal))
      ),
      el(
        "table",
        "standings",
        el(
          "tr",
          {},
          el("th", { scope: "col" }, say(match_over ? "end.standings" : "score.left")),
          el("th", { scope: "col" }, say("score.points")),
          el("th", { scope: "col" }, say("score.total"))
        ),
        ...order.map((each) =>
          this.drawRow(played, reveal, each, handOverButton(this.client, state, each))
        )
      ),
      el(
        "div",
        "result-foot",
        Boolean(tip) && drawEndings(reveal),
        news.length > 0 &&
          el(
            "div",
            { class: "seat-news", "data-test": "seat-news" },
            ...news.map((text) => el("p", {}, text))
          ),
        !match_over &&
          !origin &&
          el("div", "debts", ...debtsText(state, reveal).map((debt) => el("p", {}, debt))),
        this.countdown
      ),
      state.seat === null
        ? el("div", "queue-place", ...drawQueuePlace(room))
        : this.drawActions(state, state.seat, reveal),
      match_over && !origin && this.drawNextMatch(state),
      origin && el("a", { class: "text-button", href: originAddress(origin) }, say("practice.back"))
    );
  }

  /** @param {Seen & {tip?: unknown}} state @param {number} seat @param {Reveal} reveal */
  drawActions(state, seat, reveal) {
    const { client, review } = this;
    const { origin, tip, match, round } = state;
    const { ready } = state.seats[seat];
    const played = asPlayed(state, reveal);
    const goOn = () => {
      if (state.match_over) noteStandingsSeen(state.table, match);
      if (!ready) client.command("ready", { round });
    };
    const label = ready ? "end.waiting" : played.seat === null ? "end.start" : nextLabel(state);
    const next = button("next", classes("button big", !ready && "gold"), goOn, say(label));
    next.setAttribute("aria-disabled", String(ready));
    if (played.seat === null || !review) return el("div", "result-actions", next);
    const share = async () =>
      (await onDemand(import("../sharing/result.js"))).openSharing(client, played, reveal);
    return el(
      "div",
      "result-actions",
      button(
        "review",
        "button big aside",
        () => review({ match, round }),
        say(reviewKey(state, "open"))
      ),
      next,
      !origin && !tip && iconButton("share", "share", say("share.title"), () => oneAtATime(share))
    );
  }

  /** @param {Seen} state @param {Reveal} reveal @param {number} seat @param {import("../base/dom.js").Child} help */
  drawRow(state, reveal, seat, help) {
    const player = state.seats[seat];
    const left = reveal.hands[seat];
    const details = el(
      "div",
      "details",
      el(
        "div",
        "tags",
        el("span", "name", nameOf(state, seat)),
        seat === reveal.black_ace && el("span", "tag ace", icon("s"), say("seat.holder")),
        !player.bot && player.ready && el("span", "tag friend", icon("tick"), say("end.ready")),
        !player.bot && !player.online && el("span", "tag alert", say("seat.offline"))
      ),
      left.length
        ? drawFan([...left].reverse())
        : el("span", "quiet", say(`end.out_${reveal.out.indexOf(seat) + 1}`)),
      el("div", "seat-help", help)
    );
    const badge = state.match_over ? placeBadge(state.scores, seat) : avatar(state, seat);
    return el(
      "tr",
      classes(seat === state.seat && "own"),
      el("th", { scope: "row" }, el("div", "player", badge, details)),
      el("td", classes("points", reveal.points[seat] > 0 && "gain"), signed(reveal.points[seat])),
      el("td", "total", signed(state.scores[seat]))
    );
  }
}
