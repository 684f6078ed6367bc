// The first page.

import { button, el, redraw } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { toast } from "../base/notices.js";
import { iconButton } from "../base/widgets.js";
import { say } from "../base/words.js";
import { noCoachNote } from "../coach/unavailable.js";
import { countWaiting } from "../net/api.js";
import { codeIn } from "../net/codes.js";
import { hasQuickMatch, levels, serverHasCoach } from "../net/server.js";
import { onDemand } from "../net/on-demand.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { loadMe } from "../player/identity.js";
import { nameField } from "../player/name.js";
import { drawRunning } from "../player/running.js";
import { botSettingsSummary, openBotSettings } from "../sheets/bot-settings.js";
import { joinByCode } from "./invitation.js";
import { learn, playBots, playFriends, playQuick } from "./new-table.js";
import { chosenLevel, emblem, levelChoice, pageBar, showPage } from "./parts.js";

/** @import { Me } from "../net/protocol.js" */

function codeForm() {
  const input = el("input", {
    "data-test": "join-code",
    "aria-label": say("start.code"),
    placeholder: say("start.code"),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const code = codeIn(input.value);
    const [, room] = /room=(\w+)/i.exec(input.value) || [];
    if (room) location.assign(`?room=${room}`);
    else if (code) oneAtATime(() => joinByCode(code));
    else toast(say("start.code_length"));
  };
  const submit = el("button", { class: "field-button", "data-test": "join" }, say("start.join"));
  return el("form", { class: "field code-field", onsubmit }, input, submit);
}

/** @param {Me} me */
function hasGamesOrRooms({ running, rooms }) {
  return running.tables.length + rooms.length > 0;
}

/** @param {number} waiting */
function drawOtherModes(waiting) {
  const newRoom = () =>
    oneAtATime(async () => (await onDemand(import("../room/creating.js"))).openNewRoom());
  const others = waiting > 0 && el("span", "quiet", say("quick.others", { count: waiting }));
  return [
    button("new-room", "chip", newRoom, icon("home"), say("room.new")),
    hasQuickMatch &&
      button(
        "quick-match",
        "chip",
        () => oneAtATime(playQuick),
        icon("bolt"),
        el("span", {}, say("quick.title"), others)
      ),
  ];
}

/** @param {Me | null | undefined} me Undefined until the server has said. */
function drawWelcome(me) {
  const logo = el("h1", "logo", say("app.title"));
  /** @param {string} name @param {string} href @param {string} picture @param {string} key */
  const link = (name, href, picture, key) =>
    el("a", { class: "chip learn", href, "data-test": name }, icon(picture), say(key));
  const practice = link("practice", "?practice", "sun", "hub.offer");
  const offer = el(
    "div",
    "offers",
    ...(me && (me.rounds || me.tables.length)
      ? [practice, link("my-games", "?games", "history", "games.title")]
      : [button("learn", "chip learn", () => oneAtATime(learn), icon("bulb"), say("guided.offer"))])
  );
  offer.classList.toggle("undecided", me === undefined);
  return me && hasGamesOrRooms(me)
    ? [logo, drawRunning(me.running, me.rooms), offer]
    : [emblem(), logo, el("p", {}, say("start.tagline")), offer];
}

/** @param {() => void} changed */
function drawBotChoices(changed) {
  const summary = botSettingsSummary();
  const open = () => openBotSettings(changed);
  return [
    el(
      "div",
      "bot-choices",
      levelChoice(levels, changed),
      iconButton("bot-settings", "sliders", say("settings.bots"), open)
    ),
    summary && el("p", { class: "quiet bot-summary", "data-test": "bot-summary" }, summary),
    !serverHasCoach && noCoachNote("quiet bot-summary"),
  ];
}

/** @param {string} name @param {string} style @param {string} picture @param {string} label @param {() => Promise<void>} play */
function playButton(name, style, picture, label, play) {
  return button(name, `button big ${style}`, () => oneAtATime(play), icon(picture), label);
}

export function showStart() {
  const [welcome, bots, more] = [el("div", "hero"), el("div"), el("div", "more-ways")];
  let waiting = 0;
  /** @type {Me | null | undefined} */
  let me;
  const update = () => {
    redraw(welcome, [me, me === undefined], () => drawWelcome(me));
    welcome.classList.toggle("with-games", Boolean(me && hasGamesOrRooms(me)));
    redraw(more, [hasQuickMatch, waiting], () => drawOtherModes(waiting));
    const facts = [levels, chosenLevel(levels), botSettingsSummary()];
    redraw(bots, facts, () => drawBotChoices(update));
  };
  const loadGames = async () => {
    me = await loadMe().catch(() => me || null);
    update();
  };
  showPage("start", () => {
    update();
    return [
      pageBar(false),
      welcome,
      el(
        "div",
        "choices",
        bots,
        playButton("play-bots", "gold", "bot", say("start.bots"), playBots),
        playButton("play-friends", "", "friends", say("start.friends"), playFriends),
        more,
        el("div", "fields", nameField(), codeForm())
      ),
    ];
  });
  const noteWaiting = (/** @type {number} */ count) => {
    waiting = count;
    update();
  };
  // One at a time, so that a first tap finds an open connection that is free.
  loadGames().then(() => (hasQuickMatch ? countWaiting().then(noteWaiting, () => null) : null));
  // Whose turn it is may have changed while the phone was locked, or on another page.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && welcome.isConnected) loadGames();
  });
}
