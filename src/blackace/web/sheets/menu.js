import { button, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { prefers } from "../base/storage.js";
import { languageButton, switchRow } from "../base/widgets.js";
import { say } from "../base/words.js";
import { noCoachNote, reviewKey } from "../coach/missing.js";
import { lastFinished } from "../review/address.js";
import { openPersonalLink } from "./links.js";
import { downloadRecord, recordedMatch } from "./record.js";
import { openRules } from "./rules.js";
import { settingsSummary } from "./settings.js";
import { closeSheet, openSheet, refreshSheet } from "./sheet.js";

/** @param {string} name @param {string} picture @param {string} label @param {() => void} action */
function row(name, picture, label, action) {
  return button(name, "row", action, icon(picture), el("span", "row-label", label));
}

/** @param {import("../table/table.js").Table} table */
export function openMenu(table) {
  const { client } = table;
  const automatic = () => table.state.seats[table.state.seat].autoplay;
  const recorded = () => recordedMatch(table.state);
  const finished = () => lastFinished(table.state);
  const toggleAutoplay = () => {
    client.send("autoplay", { on: !automatic() });
    closeSheet();
  };
  const toggleSize = () => {
    table.toggle("large-cards");
    refreshSheet();
  };
  openSheet({
    title: "bar.menu",
    facts: () => [automatic(), recorded(), finished(), prefers("large-cards")],
    draw: () => [
      switchRow("autoplay", say("menu.autoplay"), automatic(), toggleAutoplay, "bot"),
      switchRow("large-cards", say("menu.large_cards"), prefers("large-cards"), toggleSize, "size"),
      finished() &&
        row("review-earlier", "chart", say(reviewKey(table.state, "menu")), () =>
          table.review(finished())
        ),
      row("rules", "book", say("rules.title"), openRules),
      languageButton("row"),
      row("personal-link", "phone", say("link.personal"), () =>
        openPersonalLink(client, table.state)
      ),
      recorded() > 0 &&
        row("download", "download", say("menu.download"), () => downloadRecord(client, recorded())),
      el(
        "a",
        { class: "row", href: "./", "data-test": "leave" },
        icon("leave"),
        el("span", "row-label", say("menu.leave"))
      ),
      el(
        "p",
        "quiet footnote",
        [say("menu.table", { code: client.code }), ...settingsSummary(table.state)].join(" · ")
      ),
      !table.state.coach && noCoachNote("quiet footnote"),
    ],
  });
}
