// Who is watching, for the players.

import { button, el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { shorten } from "../base/names.js";
import { say } from "../base/words.js";
import { openSheet } from "../sheets/sheet.js";

/** @import { Dealt } from "../net/protocol.js" */

/** @param {() => Dealt} current */
export function watchersButton(current) {
  const { count } = current().watchers;
  const draw = () => {
    const { count, names } = current().watchers;
    const unnamed = count - names.length;
    return [
      ...names.map((name) => el("p", "row", icon("person"), el("span", "name", shorten(name)))),
      unnamed > 0 && el("p", "row", icon("friends"), say("watch.unnamed", { count: unnamed })),
      el("p", "quiet footnote", say("watch.help")),
    ];
  };
  const open = () => openSheet({ title: "watch.title", facts: () => current().watchers, draw });
  const node = button("watchers", "icon-button watchers", open, icon("eye"), String(count));
  node.setAttribute("aria-label", `${say("watch.title")}: ${count}`);
  return count > 0 && node;
}
