// A review opened from "My games". It takes no seat, so nobody at the table sees the player come.

import { showAddress } from "../base/history.js";
import { toast } from "../base/notices.js";
import { explain } from "../base/words.js";
import { Client } from "../net/client.js";
import { reloadIfOutdated } from "../net/version.js";
import { gameAddress } from "../review/address.js";
import { ReviewScreen } from "../review/review.js";
import { showConnectionEnded, showConnectionLost } from "./disconnected.js";
import { showWaiting } from "./parts.js";

/** @import { Place } from "../review/address.js" */

/** @param {string} code @param {Place} first */
export function showPastGame(code, first) {
  /** @type {ReviewScreen | null} */
  let review = null;

  /** @param {Place | null} place */
  function go(place) {
    if (!place) return location.assign("?games");
    showAddress(gameAddress(code, place), "replace");
    review = new ReviewScreen(client, place, go);
    review.update();
  }

  function draw() {
    showConnectionLost(client);
    if (review) review.update();
    else if (client.state) go(first);
  }

  /** @param {any} message */
  function onMessage(message) {
    if (review && review.hear(message)) return;
    if (message.type === "error") toast(explain(message));
    if (message.type !== "state") return;
    reloadIfOutdated(message.client);
    draw();
  }

  /** @param {number} closeCode @param {string} why */
  function onEnded(closeCode, why) {
    showConnectionEnded(
      client,
      `ended.${closeCode}`,
      why === "wrong_token" ? "not_your_round" : why
    );
  }

  const hello = { review: { match: first.match, round: first.round } };
  const client = new Client(code, hello, { message: onMessage, changed: draw, ended: onEnded });
  showWaiting("games.loading");
}
