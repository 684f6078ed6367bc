// Keeps the screen on during play, where the browser allows it: plain HTTP does not.

/** A table that everyone has walked away from must not drain the battery. */
const RELEASE_AFTER = 5 * 60 * 1000;

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let timer = 0;

function request() {
  if (!timer || lock || document.hidden || !navigator.wakeLock) return;
  const asked = (lock = navigator.wakeLock.request("screen").catch(() => null));
  const forget = () => lock === asked && (lock = null);
  asked.then((held) => (held ? held.addEventListener("release", forget) : forget()));
}

/** Call it whenever something happens at the table. */
export function stayAwake() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    if (lock) lock.then((held) => held && held.release());
  }, RELEASE_AFTER);
  request();
}

// The browser takes the lock back whenever the page is hidden.
document.addEventListener("visibilitychange", request);
