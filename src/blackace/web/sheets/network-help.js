// Who can reach this table, and what to do about those who cannot.

import { button, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { say } from "../base/words.js";
import { openSheet } from "./sheet.js";

const TOPICS = ["wifi", "firewall", "distant"];

function openHelp() {
  openSheet({
    title: "reach.title",
    draw: () =>
      TOPICS.map((topic) =>
        el(
          "section",
          "prose",
          el("h3", {}, say(`reach.${topic}`)),
          el("p", {}, say(`reach.${topic}_help`))
        )
      ),
  });
}

/** @param {import("../net/protocol.js").State["invite"]} invite */
export function networkNote(invite) {
  if (invite && !invite.lan_only) return null;
  return el(
    "div",
    { class: "reach", "data-test": "reach" },
    icon("wifi"),
    el("span", {}, say(invite ? "reach.lan_only" : "reach.nobody")),
    button("reach-help", "text-button", openHelp, say("reach.link"))
  );
}
