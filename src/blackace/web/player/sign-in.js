// Opening a personal link. It always asks, since the link may be someone else's.

import { button, el } from "../base/dom.js";
import { shorten } from "../base/names.js";
import { say } from "../base/words.js";
import { previewPersonalLink, reason, refusalCode, usePersonalLink } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { showErrorPage, showMessage } from "../screens/parts.js";
import { claimStoredSeats, loadMe, noteSignedIn, seed } from "./identity.js";

/** @param {string} token @param {() => void} goOn To wherever the address leads. */
export async function showSignIn(token, goOn) {
  try {
    const [me, maker] = [await loadMe(), await previewPersonalLink(token, seed())];
    if (me && me.player === maker.player) goOn();
    else ask(token, maker.name, Boolean(me), goOn);
  } catch (error) {
    const isFinal = refusalCode(error) === "link_expired";
    showErrorPage(() => reason(error), isFinal ? null : () => showSignIn(token, goOn));
  }
}

/** @param {string} token @param {string | null} name @param {boolean} hasPlayer @param {() => void} goOn */
function ask(token, name, hasPlayer, goOn) {
  const signIn = async () => {
    // This comes first, or the stored seats would go to the link's maker.
    await claimStoredSeats();
    noteSignedIn((await usePersonalLink(token, seed())).name);
    goOn();
  };
  showMessage(() => ({
    title: name ? say("sign_in.question", { name: shorten(name) }) : say("sign_in.nameless"),
    text: [
      el("p", {}, say("sign_in.warning")),
      hasPlayer && el("p", { "data-test": "has-player" }, say("sign_in.has_player")),
    ],
    choices: [
      button("sign-in", "button gold big", () => oneAtATime(signIn), say("sign_in.yes")),
      button("not-me", "button big", goOn, say("sign_in.no")),
    ],
  }));
}
