// The version of these scripts, and keeping up with the server's.

const VERSION = document.documentElement.dataset.client;
const RELOADED_FOR = "blackace.reloaded-for";

/** @param {string} path */
export function assetUrl(path) {
  return `assets/${VERSION}/${path}`;
}

/** @param {string} current The server's version. */
export function reloadIfOutdated(current) {
  if (current !== VERSION) reloadOnceFor(current);
}

/** Reloads only once for each cause, since a cache might keep serving the old page. @param {string} cause */
export function reloadOnceFor(cause) {
  try {
    if (sessionStorage.getItem(RELOADED_FOR) === cause) return;
    sessionStorage.setItem(RELOADED_FOR, cause);
  } catch (error) {
    // Without storage, the history entry is all that outlives a reload.
    if (history.state === cause) return;
    history.replaceState(cause, "");
  }
  location.reload();
}
