// The end of a round, or of a match.

import { button, classes, el, redraw } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { announce } from "../base/notices.js";
import { iconButton } from "../base/widgets.js";
import { say } from "../base/words.js";
import { drawFan } from "../cards/card.js";
import { drawEndings } from "../coach/guide.js";
import { reviewKey } from "../coach/missing.js";
import { reviewAddress } from "../review/address.js";
import { mayChangeSettings, openSettings } from "../sheets/host-settings.js";
import { downloadRecord } from "../sheets/record.js";
import { settingsSummary } from "../sheets/settings.js";
import { sheetIsOpen } from "../sheets/sheet.js";
import { noteStandingsSeen, placeBadge, seatsByScore } from "../sheets/standings.js";
import { handOverButton, mayHandOver } from "./absence.js";
import { avatar, nameOf, SEATS, signed } from "./players.js";

/** @import { Client } from "../net/client.js" */
/** @import { Dealt, Reveal } from "../net/protocol.js" */

/** Long enough to see the last play, and for a double tap on Play to miss Next. */
const PAUSE = 1100;

/** @param {Dealt} state @param {Reveal} reveal */
function headline(state, reveal) {
  if (state.match_over) {
    const leaders = SEATS.filter((seat) => state.scores[seat] === Math.max(...state.scores));
    return leaders.length > 1
      ? say("match.tied")
      : say("match.winner", { name: nameOf(state, leaders[0]) });
  }
  const points = reveal.points[state.seat];
  return say(points > 0 ? "end.won" : points < 0 ? "end.lost" : "end.drawn");
}

/** @param {Dealt} state @param {Reveal} reveal */
function debtsText(state, { debts }) {
  if (!debts.length) return [say("result.no_debts")];
  return debts.map(([payer, receiver]) =>
    say("result.debt", { name: nameOf(state, payer), to: nameOf(state, receiver, "object") })
  );
}

/** @param {Dealt} state */
function nextLabel({ origin, tip, match_over }) {
  if (origin) return "practice.again";
  if (tip) return "guided.next";
  return match_over ? "end.again" : "end.next";
}

export class Result {
  /**
   * @param {Client} client
   * @param {() => void} changed
   * @param {(place: import("../review/address.js").Place) => void} review
   */
  constructor(client, changed, review) {
    this.review = review;
    this.client = client;
    this.changed = changed;
    this.node = el("div", { class: "result-layer", hidden: true });
    this.pausing = 0;
    this.countdown = el("p", { class: "countdown", role: "timer", "data-test": "countdown" });
  }

  /** @param {Dealt} state @param {boolean} justEnded */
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
    const facts = reveal && [version, seats, absent, match_over, host, held_by, settings];
    redraw(this.node, facts, () => [reveal && this.draw(state, reveal)]);
    this.drawCountdown(state);
    if (!reveal || !appears) return;
    announce(
      `${headline(state, reveal)} ${say(`result.${reveal.result}`, { name: nameOf(state, reveal.black_ace) })}`
    );
    const next = this.node.querySelector("[data-test=next]");
    if (next instanceof HTMLElement && !sheetIsOpen()) next.focus({ preventScroll: true });
  }

  /** @param {Dealt} state */
  drawCountdown({ next_deal_in }) {
    const left = next_deal_in !== null && Math.ceil(next_deal_in - this.client.sinceState());
    this.countdown.hidden = left === false;
    redraw(this.countdown, left, () => [
      say("end.countdown", { seconds: Math.max(0, Number(left)) }),
    ]);
  }

  /** Everyone sees what the next match will be played under. @param {Dealt} state */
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

  /** @param {Dealt} state @param {Reveal} reveal */
  draw(state, reveal) {
    const { client } = this;
    const { origin, tip, match, round } = state;
    const { ready } = state.seats[state.seat];
    const order = state.match_over
      ? seatsByScore(state.scores)
      : [...reveal.out, ...SEATS.filter((seat) => !reveal.out.includes(seat))];
    const won = state.match_over
      ? state.scores[state.seat] === Math.max(...state.scores)
      : reveal.points[state.seat] > 0;
    const label = ready ? "end.waiting" : nextLabel(state);
    const goOn = () => {
      if (state.match_over) noteStandingsSeen(state.table, match);
      if (!ready) client.order("ready", { round });
    };
    const next = button("next", classes("button big", !ready && "gold"), goOn, say(label));
    next.setAttribute("aria-disabled", String(ready));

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
        el("h2", { id: "result-title" }, headline(state, reveal).replace(/[.。]$/, "")),
        el("p", {}, say(`result.${reveal.result}`, { name: nameOf(state, reveal.black_ace) }))
      ),
      el(
        "table",
        "standings",
        el(
          "tr",
          {},
          el("th", { scope: "col" }, say(state.match_over ? "end.standings" : "score.left")),
          el("th", { scope: "col" }, say("score.points")),
          el("th", { scope: "col" }, say("score.total"))
        ),
        ...order.map((seat) => this.drawRow(state, reveal, seat))
      ),
      el(
        "div",
        "result-foot",
        tip && drawEndings(reveal),
        !state.match_over &&
          !origin &&
          el("div", "debts", ...debtsText(state, reveal).map((debt) => el("p", {}, debt))),
        this.countdown,
        el(
          "div",
          "result-actions",
          button(
            "review",
            "button big aside",
            () => this.review({ match, round }),
            say(reviewKey(state, "open"))
          ),
          next,
          !origin &&
            !tip &&
            iconButton("download-result", "download", say("menu.download"), () =>
              downloadRecord(client.code, match, client.token)
            )
        ),
        state.match_over && !origin && this.drawNextMatch(state),
        origin &&
          el(
            "a",
            { class: "text-button", href: reviewAddress(origin.table, origin) },
            say("practice.back")
          )
      )
    );
  }

  /** @param {Dealt} state @param {Reveal} reveal @param {number} seat */
  drawRow(state, reveal, seat) {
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
      el("div", "seat-help", handOverButton(this.client, state, seat))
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
