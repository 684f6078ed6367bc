// Links that carry a seat: one's own, and the host's replacement for a lost one.

import { button, el } from "../base/dom.js";
import { linkField } from "../base/widgets.js";
import { say } from "../base/words.js";
import { fetchPersonalQr } from "../net/api.js";
import { nameOf } from "../table/players.js";
import { openSheet } from "./sheet.js";

/** @import { Client } from "../net/client.js" */
/** @import { State } from "../net/protocol.js" */

/** @param {State} state @param {string} token @param {string} title @param {string} explanation */
function showLink({ invite, table }, token, title, explanation) {
  const base = invite ? invite.base : location.origin + location.pathname;
  const url = `${base}?table=${table}#token=${encodeURIComponent(token)}`;
  const picture = el("div", invite ? "qr-place" : "");
  openSheet({
    title,
    draw: () => [
      el("p", {}, explanation),
      picture,
      linkField("seat-link", say(title), url),
      (!invite || invite.lan_only) &&
        el("p", "quiet footnote", say(invite ? "reach.lan_only" : "reach.nobody")),
    ],
  });
  if (!invite) return;
  fetchPersonalQr(table, token).then(
    (svg) => {
      const src = URL.createObjectURL(svg);
      picture.append(
        el("img", { class: "qr", src, alt: say("link.qr"), onload: () => URL.revokeObjectURL(src) })
      );
    },
    () => picture.remove() // The link alone still does the job.
  );
}

/** @param {Client} client @param {State} state */
export function openPersonalLink(client, state) {
  showLink(state, client.token, "link.personal", say("link.personal_help"));
}

/** It asks first, because the old link stops working. @param {Client} client @param {State} state @param {number} seat */
export function openNewLink(client, state, seat) {
  const name = nameOf(state, seat);
  let asking = false;
  const replace = async () => {
    if (asking) return;
    asking = true;
    const link = await client.ask("new_link", { seat });
    asking = false;
    if (link) showLink(state, link.token, "seat.new_link", say("link.new_help", { name }));
  };
  openSheet({
    title: "seat.new_link",
    draw: () => [
      el("p", {}, say("link.new_question", { name })),
      button("confirm-new-link", "button gold big", replace, say("link.new_confirm")),
    ],
  });
}
