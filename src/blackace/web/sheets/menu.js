import { el } from "../base/dom.js";
import { prefers } from "../base/storage.js";
import { actionRow, languageButton, linkRow, switchRow } from "../base/widgets.js";
import { say } from "../base/words.js";
import { noCoachNote, reviewKey } from "../coach/unavailable.js";
import { lastFinished } from "../review/address.js";
import { nameOf } from "../table/players.js";
import { openConfirmation } from "./confirmation.js";
import { mayChangeSettings, openSettings } from "./host-settings.js";
import { openPersonalLink } from "./personal-link.js";
import { downloadRecord, recordedMatch } from "./record.js";
import { openRules } from "./rules.js";
import { settingsSummary } from "./settings.js";
import { closeSheet, openSheet, refreshSheet } from "./sheet.js";

/** @import { Dealt } from "../net/protocol.js" */

/** @param {Dealt} state */
function isAlone({ seats }) {
  return seats.filter(({ bot }) => !bot).length === 1;
}

/** @param {Dealt} state */
function mayEndMatch(state) {
  const { host, seat, origin, guided, match_over, last_round } = state;
  return (
    host === seat &&
    !state.quick &&
    !origin &&
    !guided &&
    !match_over &&
    (isAlone(state) || !last_round)
  );
}

/** @param {import("../net/client.js").Client} client @param {Dealt} state */
function askToEndMatch(client, state) {
  const how = state.reveal ? "end_match.now" : isAlone(state) ? "end_match.bots" : "end_match.last";
  const end = () => client.command("end_match", { match: state.match });
  openConfirmation({ title: "end_match.title", text: say(how) }, end);
}

/** @param {Dealt} state */
function footnote(state) {
  if (state.room_id || state.quick) return settingsSummary(state).join(" · ");
  const host = isAlone(state) ? [] : [say("menu.host", { name: nameOf(state, state.host) })];
  return [say("menu.table", { code: state.table }), ...host, ...settingsSummary(state)].join(" · ");
}

/** @param {import("../net/client.js").Client} client @param {Dealt} state */
function drawLeaveRows(client, { room_id, quick }) {
  const words = quick
    ? { title: "quick.leave", text: say("quick.leave_help") }
    : { title: "lobby.stand_up", text: say("room.stand_up_help") };
  const standUp = () => openConfirmation(words, () => client.standUp());
  return [
    client.room && linkRow("to-room", "home", say("room.back"), client.room.address),
    room_id || quick
      ? actionRow("stand-up", "leave", say(words.title), standUp)
      : linkRow("leave", "leave", say("menu.leave"), "./"),
  ];
}

/** @param {import("../table/table.js").Table} table */
export function openMenu(table) {
  const { client } = table;
  const automatic = () => table.state.seats[table.state.seat].autoplay;
  const recorded = () => recordedMatch(table.state);
  const finished = () => lastFinished(table.state);
  const toggleAutoplay = () => {
    client.command("autoplay", { on: !automatic() });
    closeSheet();
  };
  const toggleSize = () => {
    table.toggle("large-cards");
    refreshSheet();
  };
  openSheet({
    title: "bar.menu",
    facts: () => [
      automatic(),
      recorded(),
      finished(),
      prefers("large-cards"),
      table.state.host,
      table.state.match_over,
    ],
    draw: () => [
      switchRow("autoplay", say("menu.autoplay"), automatic(), toggleAutoplay, "bot"),
      switchRow("large-cards", say("menu.large_cards"), prefers("large-cards"), toggleSize, "size"),
      finished() &&
        actionRow("review-earlier", "chart", say(reviewKey(table.state, "menu")), () =>
          table.review(finished())
        ),
      actionRow("rules", "book", say("rules.title"), openRules),
      languageButton("row"),
      actionRow("personal-link", "phone", say("link.personal"), () =>
        openPersonalLink(client.code)
      ),
      recorded() > 0 &&
        actionRow("download", "download", say("menu.download"), () =>
          downloadRecord(client.code, recorded(), client.token)
        ),
      mayChangeSettings(table.state) &&
        actionRow("settings", "sliders", say("settings.title"), () => openSettings(client)),
      mayEndMatch(table.state) &&
        actionRow("end-match", "flag", say("end_match.title"), () =>
          askToEndMatch(client, table.state)
        ),
      ...drawLeaveRows(client, table.state),
      el("p", "quiet footnote", footnote(table.state)),
      !table.state.coach && noCoachNote("quiet footnote"),
    ],
  });
}
