// What a player can do about themselves and their devices.

import { el } from "../base/dom.js";
import { toast } from "../base/notices.js";
import { actionRow } from "../base/widgets.js";
import { say } from "../base/words.js";
import { addressOfGames, forgetPlayer, signOutOthers } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { learn } from "../screens/new-table.js";
import { openConfirmation } from "../sheets/confirmation.js";
import { openPersonalLink } from "../sheets/personal-link.js";
import { download } from "../sheets/record.js";
import { closeSheet, openSheet } from "../sheets/sheet.js";
import { ensurePlayer, forgetOnThisDevice } from "./identity.js";
import { nameField, requireGoodName } from "./name.js";

/** @param {() => void} renamed */
export function openAccount(renamed) {
  openSheet({
    title: "account.title",
    draw: () => [
      actionRow("rename", "person", say("account.rename"), () => openRename(renamed)),
      actionRow("personal-link", "phone", say("link.personal"), () => openPersonalLink(null)),
      actionRow("sign-out", "leave", say("account.sign_out"), askToSignOut),
      actionRow("download-games", "download", say("account.download"), () =>
        download(addressOfGames)
      ),
      actionRow("learn", "bulb", say("account.learn"), () => oneAtATime(learn)),
      actionRow("forget", "close", say("account.forget"), askToForget),
    ],
  });
}

/** @param {() => void} renamed */
function openRename(renamed) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    oneAtATime(async () => {
      requireGoodName(false);
      await ensurePlayer();
      closeSheet();
      renamed();
    });
  };
  openSheet({
    title: "account.rename",
    draw: () => [
      el(
        "form",
        { class: "choices", onsubmit },
        nameField(),
        el("p", "quiet", say("account.rename_help")),
        el("button", { class: "button gold big", "data-test": "save" }, say("account.save"))
      ),
    ],
  });
}

function askToSignOut() {
  const words = { title: "account.sign_out", text: say("account.sign_out_help") };
  openConfirmation(words, async () => {
    await signOutOthers();
    toast(say("account.signed_out"));
  });
}

function askToForget() {
  openConfirmation({ title: "account.forget", text: say("account.forget_help") }, async () => {
    await forgetPlayer();
    forgetOnThisDevice();
    location.replace("./");
  });
}
