// Where the page starts: reads the address, and shows the screen that it names.

import { listenToHistory, showAddress } from "./base/history.js";
import { loadLanguage } from "./base/words.js";
import { reason } from "./net/api.js";
import { codeIn, linkCodeIn } from "./net/codes.js";
import { onDemand } from "./net/on-demand.js";
import { claimStoredSeats } from "./player/identity.js";
import { showSignIn } from "./player/sign-in.js";
import { placeInAddress } from "./review/address.js";
import { enterTable } from "./screens/invitation.js";
import { showErrorPage } from "./screens/parts.js";
import { sitDown } from "./screens/seated.js";
import { showStart } from "./screens/start.js";
import { closeSheet, sheetIsOpen } from "./sheets/sheet.js";
import { allowSoundOnTouch } from "./sound/speaker.js";

/** A chat app's share button forwards the address, so a link's secret leaves it at once. */
function takeSecretsFromAddress() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [seatToken, linkToken] = ["token", "player"].map((name) => fragment.get(name));
  if (location.hash) showAddress(location.pathname + location.search, "replace");
  // A chat app may take the sentence's full stop for part of the link.
  return [seatToken, linkToken].map((token) => token && token.replace(/[^\w-].*/, ""));
}

/** @param {string | null} seatToken */
async function showNamedScreen(seatToken) {
  const query = new URLSearchParams(location.search);
  const [table, game] = ["table", "game"]
    .map((name) => query.get(name))
    .map((typed) => typed && (codeIn(typed) || typed));
  const [room, share] = ["room", "round"].map((name) => linkCodeIn(query.get(name) || ""));
  const place = placeInAddress();
  if (table && seatToken) {
    // A seat that this browser has at that table must not be lost to the linked one.
    await claimStoredSeats().catch(() => null);
    sitDown(table, seatToken);
  } else if (table) enterTable(table);
  else if (game && place)
    (await onDemand(import("./screens/past-game.js"))).showPastGame(game, place);
  else if (room) (await onDemand(import("./room/page.js"))).showRoom(room);
  else if (share) (await onDemand(import("./sharing/shared-round.js"))).showSharedRound(share);
  else if (query.has("games")) (await onDemand(import("./player/games.js"))).showGames();
  else if (["practice", "puzzle", "quiz"].some((name) => query.has(name)))
    (await onDemand(import("./practice/routes.js"))).showPractice(query);
  else showStart();
}

/** Media queries cannot see every way of enlarging text, so it is measured. */
function noteTextSize() {
  const size = parseFloat(getComputedStyle(document.documentElement).fontSize);
  document.body.classList.toggle("big-text", size > 21);
}

async function main() {
  const [seatToken, linkToken] = takeSecretsFromAddress();
  listenToHistory(() => {
    const wasOpen = sheetIsOpen();
    closeSheet();
    return wasOpen;
  });
  allowSoundOnTouch();
  window.addEventListener("resize", noteTextSize);
  if (window.ResizeObserver) {
    const probe = document.body.appendChild(document.createElement("div"));
    probe.className = "text-size-probe";
    new ResizeObserver(noteTextSize).observe(probe);
  }
  noteTextSize();

  await loadLanguage();
  /** @param {string | null} token */
  const goOn = (token) =>
    showNamedScreen(token).catch((error) =>
      showErrorPage(
        () => reason(error),
        () => location.reload()
      )
    );
  if (linkToken) showSignIn(linkToken, () => goOn(null));
  else goOn(seatToken);
  // Browsers withhold it on plain HTTP, and may refuse it in a private window.
  if (navigator.serviceWorker)
    navigator.serviceWorker.register("service-worker.js").catch(() => null);
}

main();
