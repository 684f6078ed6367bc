// The first page.

import { button, el, redraw } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { toast } from "../base/notices.js";
import { recall } from "../base/storage.js";
import { say } from "../base/words.js";
import { noCoachNote } from "../coach/missing.js";
import { createGuidedTable, createTable, fetchInvitation, takeSeat } from "../net/api.js";
import { levels, loadLevels, serverHasCoach } from "../net/levels.js";
import { showInvitation } from "./invitation.js";
import {
  chosenLevel,
  emblem,
  levelChoice,
  nameField,
  pageBar,
  showPage,
  typedName,
} from "./parts.js";
import { goToTable, oneAtATime, sitDown, takeNewSeat } from "./seated.js";

const CODE_LENGTH = 6;

async function playBots() {
  const level = chosenLevel(levels);
  takeNewSeat(await createTable(typedName() || say("name.me"), [level, level]));
}

async function learn() {
  takeNewSeat(await createGuidedTable(typedName() || say("name.me")));
}

async function playFriends() {
  takeNewSeat(await createTable(typedName() || say("name.host"), []));
}

/** @param {string} typed */
async function join(typed) {
  const code = typed.normalize("NFKC").replace(/\s/g, "").toUpperCase();
  const token = recall(`token.${code}`);
  if (code.length !== CODE_LENGTH) toast(say("start.code_length"));
  else if (token) {
    goToTable(code);
    sitDown(code, token);
  } else if (typedName()) takeNewSeat(await takeSeat(code, typedName()));
  else {
    await fetchInvitation(code); // A mistyped code fails here, where it can be corrected.
    goToTable(code);
    await showInvitation(code);
  }
}

function codeForm() {
  const input = el("input", {
    "data-test": "join-code",
    "aria-label": say("start.code"),
    placeholder: say("start.code"),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    maxlength: 12,
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    oneAtATime(() => join(input.value));
  };
  const submit = el("button", { class: "field-button", "data-test": "join" }, say("start.join"));
  return el("form", { class: "field code-field", onsubmit }, input, submit);
}

function wayBack() {
  const code = recall("last-table");
  if (!code || !recall(`token.${code}`)) return null;
  const attributes = { class: "way-back", href: `?table=${code}`, "data-test": "resume" };
  return el("a", attributes, say("start.resume", { code }), icon("forward"));
}

export function showStart() {
  const level = el("div");
  const drawLevel = () => {
    redraw(level, [levels, chosenLevel(levels)], () => [
      levelChoice(levels, drawLevel),
      !serverHasCoach && noCoachNote("quiet footnote"),
    ]);
  };
  showPage("start", () => {
    drawLevel();
    return [
      pageBar(false),
      el(
        "div",
        "hero",
        emblem(),
        el("h1", "logo", say("app.title")),
        el("p", {}, say("start.tagline")),
        button("learn", "chip learn", () => oneAtATime(learn), icon("bulb"), say("guided.offer"))
      ),
      el(
        "div",
        "choices",
        wayBack(),
        level,
        button(
          "play-bots",
          "button gold big",
          () => oneAtATime(playBots),
          icon("bot"),
          say("start.bots")
        ),
        button(
          "play-friends",
          "button big",
          () => oneAtATime(playFriends),
          icon("friends"),
          say("start.friends")
        ),
        el("div", "fields", nameField(), codeForm())
      ),
    ];
  });
  loadLevels().then(drawLevel);
}
