import { prefers, togglePreference } from "../base/storage.js";
import { iconButton } from "../base/widgets.js";
import { say } from "../base/words.js";
import { stopSpeaking } from "./speaker.js";

/** @param {() => void} changed */
export function muteButton(changed) {
  const node = iconButton("mute", prefers("muted") ? "muted" : "sound", say("bar.mute"), () => {
    togglePreference("muted");
    stopSpeaking();
    changed();
  });
  node.setAttribute("aria-pressed", String(prefers("muted")));
  return node;
}
