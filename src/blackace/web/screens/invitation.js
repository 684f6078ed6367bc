// From a table's address or code to a seat.

import { button, el } from "../base/dom.js";
import { say } from "../base/words.js";
import { Failure, fetchInvitation, reason, refusalCode, takeSeat } from "../net/api.js";
import { onDemand } from "../net/on-demand.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { ensurePlayer, loadMe, storedToken } from "../player/identity.js";
import { nameField, requireGoodName, usableName } from "../player/name.js";
import { gameAddress, placeInAddress } from "../review/address.js";
import { followRules } from "../sheets/rules.js";
import { houseRuleSentences, unusualRules } from "../sheets/settings.js";
import { nameOf } from "../table/players.js";
import { emblem, pageBar, showErrorPage, showPage, showWaiting } from "./parts.js";
import { askIfThisIsYou, offlineSeats, showSeatsToAskFor } from "./seat-request.js";
import { goToTable, sitDown, takeNewSeat } from "./seated.js";

/** @import { Invitation } from "../net/protocol.js" */

/** @param {string} code */
export async function enterTable(code) {
  showWaiting("net.connecting");
  // Read first, since loading the player may claim it after the invitation was answered.
  const token = storedToken(code);
  // It fills in the name, and renews the cookie of someone who only ever opens invitations.
  loadMe().catch(() => null);
  try {
    const invitation = await fetchInvitation(code);
    const asked = new URLSearchParams(location.search).has("watch");
    if (returnToSeat(invitation, token)) return;
    const place = placeInAddress();
    if (place && invitation.room_id) location.replace(gameAddress(invitation.table, place));
    else if (invitation.room_id || asked) await watchTable(invitation.table);
    else showInvitation(invitation);
  } catch (error) {
    const gone = error instanceof Failure && [403, 404, 422].includes(error.status);
    const unknown = ["unknown_table", "not_found", "malformed"].includes(refusalCode(error) || "");
    const retry = gone && refusalCode(error) !== "blocked" ? null : () => enterTable(code);
    if (token) sitDown(code, token);
    else showErrorPage(() => (unknown ? say("ended.4404") : reason(error)), retry);
  }
}

/** @param {string} code */
async function watchTable(code) {
  (await onDemand(import("../watch/watching.js"))).watch(code);
}

/** A mistyped code fails before the page changes, so that it can be corrected. @param {string} code */
export async function joinByCode(code) {
  requireGoodName(true);
  const token = storedToken(code);
  const invitation = await fetchInvitation(code);
  goToTable(code);
  if (returnToSeat(invitation, token)) return;
  if (invitation.room_id) return watchTable(code);
  showInvitation(invitation);
  const hasNews = unusualRules(invitation.settings.rules).length > 0;
  if (usableName() && invitation.free && !hasNews) await sit(invitation, true);
}

/** The player's own seat comes before any token. @param {Invitation} invitation @param {string | null} token */
function returnToSeat({ table, seat }, token) {
  if (seat === null && !token) return false;
  sitDown(table, seat === null ? token : null);
  return true;
}

/** @param {Invitation} invitation @param {boolean} unlessNamesake */
async function sit(invitation, unlessNamesake) {
  requireGoodName(true);
  const { table, names } = invitation;
  const name = await ensurePlayer();
  const nameless = say("name.guest", { number: names.indexOf(null) + 1 });
  try {
    takeNewSeat(await takeSeat(table, name || nameless, unlessNamesake && Boolean(name)));
  } catch (error) {
    const refusal = error instanceof Failure && error.refusal;
    if (!refusal || !["name_taken", "table_full"].includes(refusal.code)) throw error;
    const latest = await fetchInvitation(table);
    if (refusal.code === "table_full") showInvitation(latest);
    else askIfThisIsYou(latest, Number(refusal.details.seat), () => sit(latest, false));
  }
}

/** @param {Invitation} invitation */
function showInvitation(invitation) {
  followRules(invitation.settings.rules);
  if (invitation.quick) return showErrorPage(() => say("ended.freed"), null);
  if (!invitation.free) return showSeatsToAskFor(invitation, null);
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    oneAtATime(() => sit(invitation, true));
  };
  const askForSeat = () => showSeatsToAskFor(invitation, () => showInvitation(invitation));
  showPage("join", () => {
    const host = nameOf(invitation, invitation.host);
    return [
      pageBar(true),
      el(
        "div",
        "hero",
        emblem(),
        el("h1", {}, host ? say("invitation.title", { name: host }) : say("app.title")),
        drawHouseRules(invitation) || el("p", {}, say("start.tagline"))
      ),
      el(
        "form",
        { class: "choices", onsubmit },
        nameField(),
        el("button", { class: "button gold big", "data-test": "join" }, say("invitation.sit")),
        offlineSeats(invitation).length > 0 &&
          button("have-a-seat", "way-back", askForSeat, say("request.offer"))
      ),
    ];
  });
}

/** @param {Invitation} invitation */
function drawHouseRules({ settings }) {
  const rules = houseRuleSentences(settings.rules).map((rule) => el("li", {}, rule));
  const attributes = { class: "house-rules", "data-test": "house-rules" };
  const title = el("h2", {}, say("rules.at_this_table"));
  return rules.length > 0 && el("section", attributes, title, el("ul", {}, ...rules));
}
