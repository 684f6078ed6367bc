// Asking for one's own seat from another browser. The people at the table decide.

import { button, el } from "../base/dom.js";
import { say } from "../base/words.js";
import { fetchSeatRequest, reason, refusalCode, requestSeat } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { ensurePlayer } from "../player/identity.js";
import { nameOf, SEATS } from "../table/players.js";
import { homeLink, showErrorPage, showMessage } from "./parts.js";

/** @import { Invitation } from "../net/protocol.js" */

const ASK_EVERY = 1500;

/** The seats that someone on another device could ask for. @param {Invitation} invitation */
export function offlineSeats({ seats }) {
  return SEATS.filter((seat) => {
    const player = seats[seat];
    return player && !player.bot && !player.program;
  });
}

/** @param {Invitation} invitation @param {number} seat @param {() => Promise<void>} takeAnother */
export function askIfThisIsYou(invitation, seat, takeAnother) {
  showMessage(() => ({
    title: say("request.is_this_you"),
    text: [el("p", {}, say("request.namesake", { name: nameOf(invitation, seat) }))],
    choices: [
      button("it-is-me", "button gold big", () => ask(invitation, seat), say("request.yes")),
      button("not-me", "button big", () => oneAtATime(takeAnother), say("request.no")),
    ],
  }));
}

/** @param {Invitation} invitation @param {(() => void) | null} goBack Null if the table is full. */
export function showSeatsToAskFor(invitation, goBack) {
  /** @param {number} seat */
  const drawSeat = (seat) => {
    const label = say("request.i_am", { name: nameOf(invitation, seat) });
    return button(`i-am-${seat}`, "button big", () => ask(invitation, seat), label);
  };
  showMessage(() => ({
    title: say(goBack ? "request.which" : "invitation.full"),
    text: [el("p", {}, say("request.how"))],
    choices: [
      !goBack &&
        invitation.settings.watching &&
        el(
          "a",
          {
            class: "button gold big",
            href: `?table=${invitation.table}&watch`,
            "data-test": "watch",
          },
          say("watch.open")
        ),
      ...offlineSeats(invitation).map(drawSeat),
      goBack ? button("not-me", "way-back", goBack, say("request.none")) : homeLink("way-back"),
    ],
  }));
}

/** @param {Invitation} invitation @param {number} seat */
async function ask(invitation, seat) {
  const { table } = invitation;
  const again = () => ask(invitation, seat);
  showMessage(() => ({
    title: say("request.waiting"),
    text: [el("p", "working", el("span", "spinner"), say("request.waiting_help"))],
    choices: [homeLink("way-back")],
  }));
  try {
    await ensurePlayer();
    const status = await outcomeOf(table, await requestSeat(table, seat));
    if (status === "seated") location.replace(`?table=${table}`);
    else if (status === "declined")
      showErrorPage(() => say("refusal.request_declined"), null, table);
    else showErrorPage(() => say("request.unanswered"), again);
  } catch (error) {
    const isOpen = refusalCode(error) === "seat_is_present";
    showErrorPage(() => (isOpen ? say("request.still_open") : reason(error)), again, table);
  }
}

/** @param {string} table @param {import("../net/protocol.js").SeatRequestStatus} request */
async function outcomeOf(table, { status }) {
  while (status === "waiting") {
    await new Promise((resume) => setTimeout(resume, ASK_EVERY));
    try {
      ({ status } = await fetchSeatRequest(table));
    } catch (error) {
      // The request survives a lost connection or a restart, so only a refusal ends it.
      if (refusalCode(error) && refusalCode(error) !== "storage_failed") throw error;
    }
  }
  return status;
}
