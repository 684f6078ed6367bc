import { el } from "../base/dom.js";
import { toast } from "../base/notices.js";
import { fetchRecord, reason } from "../net/api.js";

/** The latest match with a finished round, or 0. @param {import("../net/protocol.js").Dealt} state */
export function recordedMatch({ match, round, reveal, origin }) {
  if (origin) return 0;
  return round > 1 || reveal ? match : match - 1;
}

/**
 * A plain link could not carry the token, so the file is fetched first.
 * @param {import("../net/client.js").Client} client
 * @param {number} match
 */
export async function downloadRecord({ code, token }, match) {
  try {
    const href = URL.createObjectURL(await fetchRecord(code, token, match));
    const link = document.body.appendChild(el("a", { href, download: `blackace-${code}.toml` }));
    link.click();
    link.remove();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  } catch (error) {
    toast(reason(error));
  }
}
