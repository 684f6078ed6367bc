import { button, el } from "../base/dom.js";
import { say } from "../base/words.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { closeSheet, openSheet } from "./sheet.js";

/** The button may appear under the second half of a double tap. */
const TOO_SOON = 400;

/**
 * Asks before something that cannot be taken back.
 * @param {{title: string, text: string}} words The title's key is the button's too.
 * @param {() => Promise<unknown>} action
 */
export function openConfirmation({ title, text }, action) {
  const confirm = () => oneAtATime(() => action().then(closeSheet));
  openSheet({
    title,
    draw: () => {
      const yes = button("confirm", "button gold big", confirm, say(title));
      yes.disabled = true;
      setTimeout(() => (yes.disabled = false), TOO_SOON);
      return [
        el("p", {}, text),
        yes,
        button("cancel", "button big", closeSheet, say("app.cancel")),
      ];
    },
  });
}
