import { el } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { tidy } from "../base/names.js";
import { randomText } from "../base/random.js";
import { say } from "../base/words.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { ensurePlayer } from "../player/identity.js";
import { nameField, requireGoodName, requireGoodText, usableName } from "../player/name.js";
import { openSheet } from "../sheets/sheet.js";
import { createRoom } from "./api.js";

/** @param {string} value */
export function roomNameField(value) {
  const label = say("room.name");
  const input = el("input", {
    "data-test": "room-name",
    "aria-label": label,
    placeholder: label,
    dir: "auto",
    value,
  });
  const typed = () => requireGoodText(tidy(input.value) || say("room.usual_name"));
  return { node: el("label", "field", icon("home"), input), typed };
}

export function openNewRoom() {
  const nonce = randomText();
  openSheet({
    title: "room.new",
    draw: () => {
      const name = roomNameField("");
      /** @param {Event} event */
      const onsubmit = (event) => {
        event.preventDefault();
        oneAtATime(async () => {
          requireGoodName(false);
          const typed = name.typed();
          await ensurePlayer();
          location.assign(`?room=${(await createRoom(typed, nonce)).room}`);
        });
      };
      return [
        el(
          "form",
          { class: "choices", onsubmit },
          el("p", {}, say("room.new_help")),
          name.node,
          !usableName() && nameField(),
          el("button", { class: "button gold big", "data-test": "create-room" }, say("room.create"))
        ),
      ];
    },
  });
}
