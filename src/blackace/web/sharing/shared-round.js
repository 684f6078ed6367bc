// A finished round that someone has shared: it replays with open hands, and anyone may try it.

import { button, el, showScreen } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { languageButton } from "../base/widgets.js";
import { say } from "../base/words.js";
import { fetchSharedRound, reason, refusalCode, trySharedRound } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { ensurePlayer } from "../player/identity.js";
import { Stepper } from "../review/stepper.js";
import { showErrorPage, showWaiting } from "../screens/parts.js";
import { followRules } from "../sheets/rules.js";
import { houseRuleSentences } from "../sheets/settings.js";
import { nameOf } from "../table/players.js";

/** @param {string} share */
export async function showSharedRound(share) {
  showWaiting("games.loading");
  try {
    const replay = await fetchSharedRound(share);
    followRules(replay.rules);
    drawRound(share, replay);
    window.addEventListener("wordschange", () => drawRound(share, replay));
  } catch (error) {
    const isGone = refusalCode(error) === "unknown_share";
    showErrorPage(() => reason(error), isGone ? null : () => showSharedRound(share));
  }
}

/** @param {string} share @param {import("../net/protocol.js").SharedRound} replay */
function drawRound(share, replay) {
  const state = { seat: null, seats: replay.reveal.players };
  /** @param {number} action */
  const tryFrom = (action) =>
    oneAtATime(async () => {
      const name = (await ensurePlayer()) || say("name.me");
      const { table, player, token } = await trySharedRound(share, name, action);
      location.assign(`?table=${table}${player ? "" : `#token=${token}`}`);
    });
  /** @param {number} wanted */
  const seek = (wanted) => {
    const step = Math.max(0, Math.min(wanted, replay.actions.length));
    stepper.update({ state, seat: replay.seat, replay, review: null, step });
  };
  const stepper = new Stepper(
    { seek, tryAgain: tryFrom, changed: () => seek(stepper.step) },
    "open"
  );
  const offer = el(
    "div",
    "panel shared-offer",
    el("p", {}, say("share.offer", { name: nameOf(state, replay.seat) })),
    ...houseRuleSentences(replay.rules).map((rule) => el("p", "quiet", rule)),
    button("try-hand", "button gold big", () => tryFrom(1), say("share.try"))
  );
  const home = el(
    "a",
    { class: "icon-button", href: "./", "aria-label": say("app.home") },
    icon("home")
  );
  const bar = el("div", "bar", home, el("h1", {}, say("share.page")), languageButton("chip"));
  const body = el("div", "review-body", el("div", "verdicts", offer), stepper.node);
  showScreen(el("div", "review", bar, body), "shared-round");
  seek(0);
}
