import { el } from "../base/dom.js";
import { toast } from "../base/notices.js";
import { fetchRecord, reason } from "../net/api.js";

/** The latest match with a finished round, or 0. @param {import("../net/protocol.js").Dealt} state */
export function recordedMatch({ match, round, reveal, origin }) {
  if (origin) return 0;
  return round > 1 || reveal ? match : match - 1;
}

/**
 * A plain link could neither carry a token nor tell of a failure, so the file is fetched first.
 * @param {string} code
 * @param {number} match
 * @param {string} [token]
 */
export async function downloadRecord(code, match, token) {
  try {
    const href = URL.createObjectURL(await fetchRecord(code, match, token));
    const download = `blackace-${code}-${match}.toml`;
    const link = document.body.appendChild(el("a", { href, download }));
    link.click();
    link.remove();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  } catch (error) {
    toast(reason(error));
  }
}
