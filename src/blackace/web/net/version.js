// The version of these scripts, and keeping up with the server's.

const VERSION = document.documentElement.dataset.client;
const RELOADED_FOR = "blackace.reloaded-for";

/** @param {string} path */
export function assetUrl(path) {
  return `assets/${VERSION}/${path}`;
}

/**
 * Reload at most once for each version, since a cache might keep serving the old page.
 * @param {string} current The server's version.
 */
export function reloadIfOutdated(current) {
  if (current === VERSION) return;
  try {
    if (sessionStorage.getItem(RELOADED_FOR) === current) return;
    sessionStorage.setItem(RELOADED_FOR, current);
  } catch (error) {
    // Without storage, the history entry is all that outlives a reload.
    if (history.state === current) return;
    history.replaceState(current, "");
  }
  location.reload();
}
