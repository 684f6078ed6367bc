// What is shown when a socket is lost for a while, or for good.

import { showOffline } from "../base/notices.js";
import { explain, say } from "../base/words.js";
import { closeSheet } from "../sheets/sheet.js";
import { showErrorPage } from "./parts.js";

/** @import { Client } from "../net/client.js" */

const FOR_GOOD = ["table_closed", "table_retired", "not_your_round", "no_watching", "members_only"];
const SAID_AS_REFUSALS = [...FOR_GOOD, "blocked", "table_damaged"];

/** @param {Client} client */
export function showConnectionLost({ online, isSeated, connection: { failures, refusal } }) {
  const trouble = refusal ? explain(refusal) : say(isSeated ? "net.offline" : "net.reconnecting");
  showOffline(!online && failures > 0 ? trouble : null);
}

/** @param {Client} client @param {string} key What to say, unless `why` has words of its own. @param {string} why */
export function showConnectionEnded({ connection: { refusal }, code }, key, why) {
  closeSheet();
  showOffline(null);
  showErrorPage(
    () =>
      refusal ? explain(refusal) : say(SAID_AS_REFUSALS.includes(why) ? `refusal.${why}` : key),
    FOR_GOOD.includes(why) || why === "wrong_token" ? null : () => location.reload(),
    why === "wrong_token" ? code : undefined
  );
}
