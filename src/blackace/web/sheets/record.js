import { el } from "../base/dom.js";
import { toast } from "../base/notices.js";
import { fetchRecord, reason } from "../net/api.js";

/** A plain link could not carry the token, so the file is fetched first. @param {import("../net/client.js").Client} client */
export async function downloadRecord({ code, token }) {
  try {
    const href = URL.createObjectURL(await fetchRecord(code, token));
    const link = document.body.appendChild(el("a", { href, download: `blackace-${code}.toml` }));
    link.click();
    link.remove();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  } catch (error) {
    toast(reason(error));
  }
}
