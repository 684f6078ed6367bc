import { el } from "../base/dom.js";
import { addressOfRecord } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";

/** The latest match with a finished round, or 0. @param {import("../net/protocol.js").Dealt} state */
export function recordedMatch({ match, round, reveal, origin }) {
  if (origin) return 0;
  return round > 1 || reveal ? match : match - 1;
}

/**
 * WeChat hands a download to another browser, so the file gets an address that needs no cookie.
 * @param {() => Promise<import("../net/protocol.js").FileAddress>} askForAddress
 */
export function download(askForAddress) {
  oneAtATime(async () => {
    const href = (await askForAddress()).address;
    const link = document.body.appendChild(el("a", { href, download: true }));
    link.click();
    link.remove();
  });
}

/** @param {string} code @param {number} match @param {string} [token] */
export function downloadRecord(code, match, token) {
  download(() => addressOfRecord(code, match, token));
}
