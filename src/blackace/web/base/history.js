// The browser's history. An open sheet has an entry of its own, so that a phone's Back closes it.
// Going back by script is asynchronous and races with whatever follows, so a sheet that is closed
// by a tap leaves its entry behind. The next sheet or address reuses it, and Back skips it.

const SHEET = "sheet";
let shown = location.pathname + location.search;

/** Change the address without a load. @param {string} address @param {"push" | "replace"} how */
export function showAddress(address, how) {
  const isOnSheet = history.state === SHEET;
  if (how === "push" && !isOnSheet) history.pushState(null, "", address);
  else history.replaceState(how === "push" ? null : history.state, "", address);
  shown = location.pathname + location.search;
}

export function noteSheetOpened() {
  if (history.state !== SHEET) history.pushState(SHEET, "");
}

/** @param {() => boolean} closeAnySheet Says whether one was open. */
export function listenToHistory(closeAnySheet) {
  window.addEventListener("popstate", () => {
    // Going back to another screen, or opening a personal link over this page, needs a load.
    if (location.hash || location.pathname + location.search !== shown) location.reload();
    else if (!closeAnySheet() && history.state !== SHEET) history.back();
  });
}
