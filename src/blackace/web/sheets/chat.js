import { button, el } from "../base/dom.js";
import { term } from "../base/words.js";
import { closeSheet, openSheet } from "./sheet.js";

const PHRASES = ["hello", "nice", "partner", "oops", "hurry", "wait", "thanks", "bye"];

/** @param {import("../net/client.js").Client} client */
export function openChat(client) {
  /** @param {string} phrase */
  const drawPhrase = (phrase) => {
    const send = () => {
      client.command("chat", { phrase });
      closeSheet();
    };
    return button(`phrase-${phrase}`, "phrase", send, term("phrase", phrase));
  };
  openSheet({ title: "bar.chat", draw: () => [el("div", "phrases", ...PHRASES.map(drawPhrase))] });
}
