// The host changes the settings. The deal is held for as long as this sheet is open.

import { el } from "../base/dom.js";
import { say } from "../base/words.js";
import { drawDone, drawSettings, withChanges } from "./settings.js";
import { closeSheet, openSheet, refreshSheet } from "./sheet.js";

/** @import { Client } from "../net/client.js" */
/** @import { Settings, State } from "../net/protocol.js" */

let isOpen = false;
let serverKnows = true;

/** @param {State | import("../net/protocol.js").Seen} state */
export function mayChangeSettings({ host, seat, view, match_over, origin, room_id, quick }) {
  return host === seat && !room_id && !quick && (!view || (match_over && !origin));
}

/** @param {Client} client */
export function openSettings(client) {
  /** What has been tapped is shown at once, however slow the line. @type {Partial<Settings>[]} */
  const unanswered = [];
  const state = () => /** @type {State} */ (client.state);
  const shown = () => {
    let { settings } = state();
    for (const changes of unanswered) settings = withChanges(settings, changes);
    return settings;
  };
  /** @param {Partial<Settings>} changes */
  const change = async (changes) => {
    unanswered.push(changes);
    refreshSheet();
    await client.command("settings", { settings: changes });
    unanswered.splice(unanswered.indexOf(changes), 1);
    refreshSheet();
  };
  const isAwaited = () => !state().view && state().seats.every(Boolean);
  openSheet({
    title: "settings.title",
    facts: () => [shown(), isAwaited()],
    draw: () => [
      ...drawSettings(shown(), state().coach, change, ["watching"]),
      drawDone(isAwaited() && el("p", { role: "status" }, say("settings.all_here"))),
    ],
    closed: () => hold(client, false),
  });
  hold(client, true);
}

/** Call it with each state, and when the socket is lost. @param {Client} client */
export function syncHold(client) {
  if (isOpen && client.state && !mayChangeSettings(client.state)) closeSheet();
  if (!client.online) serverKnows = serverKnows && !isOpen;
  else if (!serverKnows) {
    serverKnows = true;
    client.askQuietly("hold", { on: isOpen, ack: true }).then((done) => {
      if (!done && !client.online) serverKnows = false;
    });
  }
}

/** @param {Client} client @param {boolean} on */
function hold(client, on) {
  isOpen = on;
  serverKnows = false;
  syncHold(client);
}
