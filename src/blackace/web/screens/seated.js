// Holding a seat: connects, and keeps the waiting room or the table in step with the server.

import { el, showScreen } from "../base/dom.js";
import { showOffline, toast } from "../base/notices.js";
import { recall, remember } from "../base/storage.js";
import { explain, say } from "../base/words.js";
import { reason } from "../net/api.js";
import { Client } from "../net/client.js";
import { reloadIfOutdated } from "../net/version.js";
import { placeInAddress, reviewAddress } from "../review/address.js";
import { ReviewScreen } from "../review/review.js";
import { closeSheet, refreshSheet } from "../sheets/sheet.js";
import { nameOf } from "../table/players.js";
import { Table } from "../table/table.js";
import { Lobby } from "./lobby.js";
import { showDeadEnd } from "./parts.js";

/** @import { Dealt, Seated } from "../net/protocol.js" */

const WRONG_TOKEN = 4401;
const NO_TABLE = 4404;
const SAID_AS_REFUSALS = ["blocked", "table_closed", "table_damaged"];
const NOTICES = [
  "new_link",
  "handed_over",
  "timed_out",
  "storage_failed",
  "compiling",
  "no_expert",
];

let busy = false;

/** So that a double tap does not take two seats. @param {() => Promise<void>} task */
export async function oneAtATime(task) {
  if (busy) return;
  busy = true;
  await task().catch((error) => toast(reason(error)));
  busy = false;
}

/** Put the table in the address, so that a reload comes back to it. @param {string} code */
export function goToTable(code) {
  if (location.search) history.replaceState(null, "", `?table=${code}`);
  else history.pushState(null, "", `?table=${code}`);
}

/** @param {Seated} seating */
export function takeNewSeat({ table, token }) {
  remember(`token.${table}`, token);
  goToTable(table);
  sitDown(table, token);
}

/** @param {string} code @param {string} token */
export function sitDown(code, token) {
  const tokenKey = `token.${code}`;
  // A linked token replaces a stored one only once it has proved good.
  if (!recall(tokenKey)) remember(tokenKey, token);
  /** @type {Lobby | null} */
  let lobby = null;
  /** @type {Table | null} */
  let table = null;

  /** @type {ReviewScreen | null} */
  let review = null;

  /** @param {import("../review/address.js").Place | null} place Null leads back to the table. */
  function goToReview(place) {
    // A new entry, so that the phone's back button leads from a review to its table.
    const how = placeInAddress() ? "replaceState" : "pushState";
    history[how](null, "", place ? reviewAddress(code, place) : `?table=${code}`);
    closeSheet();
    review = place && new ReviewScreen(client, place, goToReview);
    if (!review && table) showScreen(table.node, "table");
    draw();
    if (!review && table) table.takeFocus();
  }

  function draw() {
    const { state } = client;
    const { ended, failures, refusal } = client.connection;
    if (ended) return;
    const trouble = refusal ? explain(refusal) : say("net.offline");
    showOffline(!client.online && failures > 0 ? trouble : null);
    if (!state) return;
    if (state.view) {
      if (lobby && !table) closeSheet();
      if (!table) {
        table = new Table(client, /** @type {Dealt} */ (state), goToReview);
        const place = placeInAddress();
        review = place && new ReviewScreen(client, place, goToReview);
      }
      if (review) review.update();
      else table.update(/** @type {Dealt} */ (state));
    } else {
      lobby = lobby || new Lobby(client);
      lobby.update(state);
    }
    refreshSheet();
    Object.assign(document.body.dataset, {
      version: state.version,
      phase: state.view ? state.view.phase : "waiting",
      myTurn: Boolean(state.view && state.view.turn === state.seat),
    });
  }

  /** @param {any} message */
  function onMessage(message) {
    const { state } = client;
    if (review && review.hear(message)) return;
    if (message.type === "error") {
      // The state that made an action stale is already on the screen.
      if (message.code !== "stale") toast(explain(message));
      draw();
    } else if (!state) return;
    else if (message.type === "state") {
      if (!lobby && !table) {
        remember(tokenKey, token);
        if (!state.origin && !state.guided) remember("last-table", code);
      }
      reloadIfOutdated(state.client);
      draw();
    } else if (message.type === "chat" && table) table.showChat(message.seat, message.phrase);
    else if (message.type === "notice" && NOTICES.includes(message.code)) {
      toast(say(`notice.${message.code}`, { name: nameOf(state, message.seat, "object") }));
    }
  }

  /** @param {number} closeCode @param {string} why */
  function onEnded(closeCode, why) {
    // A table that is gone may come back with the right database or a backup, so its token stays.
    const useless = closeCode === WRONG_TOKEN && recall(tokenKey) === token;
    if (useless) remember(tokenKey, null);
    if (closeCode === NO_TABLE && recall("last-table") === code) remember("last-table", null);
    closeSheet();
    showOffline(null);
    const { refusal } = client.connection;
    const key = SAID_AS_REFUSALS.includes(why) ? `refusal.${why}` : `ended.${closeCode}`;
    showDeadEnd(() => (refusal ? explain(refusal) : say(key)), !useless && why !== "table_closed");
  }

  const client = new Client(code, token, { message: onMessage, lost: draw, ended: onEnded });
  const waiting = el("h1", {}, el("span", "spinner"), say("net.connecting"));
  const home = el("a", { class: "way-back", href: "./", "data-test": "give-up" }, say("app.home"));
  showScreen(el("div", "page connecting", waiting, home), "connecting");
  window.addEventListener("wordschange", draw);
}
