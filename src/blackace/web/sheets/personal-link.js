// A link that brings the player to another browser.

import { el } from "../base/dom.js";
import { linkField } from "../base/widgets.js";
import { say } from "../base/words.js";
import { createPersonalLink } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { claimStoredSeats } from "../player/identity.js";
import { openSheet } from "./sheet.js";

/** @param {string | null} table Where the link leads. */
export function openPersonalLink(table) {
  oneAtATime(async () => {
    await claimStoredSeats();
    const { token, url, qr, lan_only, expires_in } = await createPersonalLink(table);
    const here = `${location.origin}${location.pathname}${table ? `?table=${table}` : ""}`;
    const src = qr && `data:image/svg+xml,${encodeURIComponent(qr)}`;
    openSheet({
      title: "link.personal",
      draw: () => [
        el("p", {}, say("link.personal_help", { minutes: expires_in / 60 })),
        src && el("div", "qr-place", el("img", { class: "qr", src, alt: say("link.qr") })),
        linkField("seat-link", say("link.personal"), url || `${here}#player=${token}`),
        lan_only && el("p", "quiet footnote", say(url ? "reach.lan_only" : "reach.nobody")),
      ],
    });
  });
}
