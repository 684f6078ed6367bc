// Watching a table: connects with no seat, and keeps the screen in step with the server.

import { showChatLine } from "../base/notices.js";
import { say, term } from "../base/words.js";
import { Client } from "../net/client.js";
import { reloadIfOutdated } from "../net/version.js";
import { showConnectionEnded, showConnectionLost } from "../screens/disconnected.js";
import { Lobby } from "../screens/lobby.js";
import { showWaiting } from "../screens/parts.js";
import { followRules } from "../sheets/rules.js";
import { refreshSheet } from "../sheets/sheet.js";
import { nameOf } from "../table/players.js";
import { WatchedTable } from "./table.js";

/** @import { Seen } from "../net/protocol.js" */

/** @param {string} code */
export function watch(code) {
  /** @type {Lobby | null} */
  let lobby = null;
  /** @type {WatchedTable | null} */
  let table = null;

  function draw() {
    const { state } = client;
    if (client.connection.ended) return;
    showConnectionLost(client);
    if (!state) return;
    followRules(state.settings.rules);
    const seen = /** @type {Seen} */ (state);
    if (state.view) (table = table || new WatchedTable(client, seen)).update(seen);
    else (lobby = lobby || new Lobby(client)).update(state);
    refreshSheet();
    document.body.dataset.version = String(state.version);
  }

  /** @param {any} message */
  function hear(message) {
    const { state } = client;
    if (message.type === "state") reloadIfOutdated(message.client);
    if (message.type === "chat" && state) {
      const said = term("phrase", message.phrase);
      showChatLine(say("chat.line", { name: nameOf(state, message.seat), said }));
    }
    draw();
  }

  /** @param {number} closeCode @param {string} why */
  const ended = (closeCode, why) => showConnectionEnded(client, `ended.${closeCode}`, why);
  const client = new Client(code, { type: "watch" }, { message: hear, changed: draw, ended });
  showWaiting("games.loading");
  window.addEventListener("wordschange", draw);
}
