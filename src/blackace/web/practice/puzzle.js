// Finding the move: a shipped puzzle, or one of the player's own mistakes.

import { button, el } from "../base/dom.js";
import { showAddress } from "../base/history.js";
import { icon } from "../base/icons.js";
import { announce, toast } from "../base/notices.js";
import { prefers } from "../base/storage.js";
import { say, term } from "../base/words.js";
import { choiceText, reasonText } from "../coach/wording.js";
import { json } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { drawCounter } from "../table/counter.js";
import { Hand } from "../table/hand.js";
import { signed } from "../table/players.js";
import { Selection } from "../table/selection.js";
import { fetchCollection, fetchMine, idsAtLevel, nextOf, noteDone } from "./collection.js";
import { anonymousPlayers, drawSeats, drawStory, drawTurns, showExercise } from "./position.js";

/** @import { MyMistakes, Position, PuzzleVerdict } from "../net/protocol.js" */

/** @param {string} wanted An id, or `today`. */
export async function showPuzzle(wanted) {
  const collection = await fetchCollection();
  const id = wanted === "today" ? collection.today : wanted;
  const path = `puzzles/${encodeURIComponent(id)}`;
  const [position, level] = [await json(path), collection.levels[id]];
  const next = async () => {
    const following = nextOf(idsAtLevel(collection, level), id);
    await showPuzzle(following);
    showAddress(`?puzzle=${following}`, "replace");
  };
  const title = id === collection.today ? say("puzzle.today") : term("puzzle_level", level);
  new Exercise({ title, position, path, next, solved: () => noteDone(id) });
}

export async function showMistakes() {
  /** @type {MyMistakes | null} */
  const page = await fetchMine("mistakes");
  if (page && page.position) {
    const title = `${say("mistakes.title")} · ${say("mistakes.due", page)}`;
    const path = `me/mistakes/${page.id}`;
    new Exercise({ title, position: page.position, path, next: showMistakes, isOwn: true });
    return;
  }
  const text = say(page && page.mended ? "mistakes.all_mended" : "mistakes.none", page || {});
  const play = el("a", { class: "button gold", href: "./" }, say("hub.play"));
  const note = el(
    "div",
    "panel",
    el("p", { "data-test": "message" }, text),
    el("div", "ways-on", play)
  );
  showExercise("mistakes", say("mistakes.title"), [note]);
}

class Exercise {
  /**
   * @param {object} task
   * @param {string} task.title
   * @param {Position} task.position
   * @param {string} task.path
   * @param {() => Promise<void>} task.next
   * @param {() => void} [task.solved]
   * @param {boolean} [task.isOwn]
   */
  constructor(task) {
    this.task = task;
    this.company = anonymousPlayers(task.position);
    this.selection = new Selection(() => this.drawHand());
    this.hand = new Hand((cards) => this.selection.toggle(cards));
    window.addEventListener("resize", () => this.drawHand());
    this.ask();
  }

  ask() {
    const { title, position, isOwn } = this.task;
    const { view, standing, holder, last_rival } = position;
    const isReturn = view.phase === "return";
    const send = (/** @type {string} */ action) => oneAtATime(() => this.answer(action));
    const play = () => {
      const { cards } = this.selection;
      if (cards.length) send(`${isReturn ? "return" : "play"} ${cards.join(" ")}`);
      else toast(say("turn.pick_first"));
    };
    const side = holder === null ? "unknown" : holder === view.seat ? "holder" : "pair";
    const question = el(
      "section",
      { class: "panel", "data-test": "question" },
      el("h2", {}, say(`puzzle.${isReturn ? "return" : standing === null ? "lead" : "follow"}`)),
      el(
        "p",
        {},
        last_rival ? say("puzzle.goal_exact") : say(`puzzle.goal_${side}`),
        isOwn && ` ${say("mistakes.intro")}`
      )
    );
    const buttons = el(
      "div",
      "actions",
      standing !== null && button("pass", "button", () => send("pass"), say("turn.pass")),
      button(
        "play",
        "button play gold",
        play,
        say(isReturn ? "turn.return_empty" : "turn.play_empty")
      )
    );
    const body = [
      question,
      drawSeats(position, { withOwn: false }),
      !last_rival && drawCounter(position.unseen),
      drawStory(position, false),
    ];
    const foot = el("div", prefers("large-cards") ? "large-cards" : "", buttons, this.hand.node);
    showExercise("puzzle", title, body, el("div", "exercise-foot", foot));
    this.selection.set([]);
  }

  drawHand() {
    if (!this.hand.node.isConnected) return;
    const marks = { selected: this.selection.cards, received: [], asked: [], markAce: true };
    this.hand.update(this.task.position.view.hand, marks);
  }

  /** @param {string} action */
  async answer(action) {
    const { title, position, path, solved } = this.task;
    /** @type {PuzzleVerdict} */
    const verdict = await json(`${path}/answers`, { action });
    const { line } = verdict;
    if (verdict.is_right && solved) solved();
    const [panel, seats] = [
      this.drawVerdict(verdict),
      drawSeats(position, { withOwn: true, truth: line }),
    ];
    const course =
      line &&
      el(
        "section",
        { class: "panel", "data-test": "line" },
        el("h2", {}, say(verdict.is_right ? "puzzle.how_it_goes" : "puzzle.how_it_fails")),
        drawTurns(this.company, line.actions),
        el("p", "coming", say("puzzle.ends", { points: signed(line.points) }))
      );
    showExercise("puzzle", title, [panel, course, seats]);
    panel.focus();
    announce(String(panel.textContent));
  }

  /** @param {PuzzleVerdict} verdict */
  drawVerdict({ is_right, cost, solutions, decision }) {
    const { position, next, isOwn } = this.task;
    const company = { ...this.company, view: position.view };
    const moves = solutions.map((move) => choiceText(company, move)).join(" · ");
    const reason = decision && decision.reason;
    const solution = [
      el("p", { "data-test": "solution" }, say("puzzle.solutions", { moves })),
      reason && !is_right && el("p", {}, reasonText(company, reason)),
    ];
    const harm = say(position.last_rival ? "puzzle.loses" : "puzzle.costs", {
      cost: cost.toFixed(2),
    });
    const reveal = el(
      "details",
      {},
      el("summary", { "data-test": "reveal" }, say("puzzle.reveal")),
      ...solution
    );
    const goOn = button(
      "next",
      is_right ? "button gold" : "button",
      () => oneAtATime(next),
      say("puzzle.next")
    );
    return el(
      "section",
      {
        class: `panel verdict ${is_right ? "right" : "wrong"}`,
        tabindex: -1,
        "data-test": "verdict",
      },
      el(
        "h2",
        {},
        icon(is_right ? "tick" : "close"),
        say(is_right ? (isOwn ? "mistakes.mended" : "puzzle.right") : "puzzle.wrong")
      ),
      ...(is_right ? solution : [el("p", {}, harm), reveal]),
      el(
        "div",
        "ways-on",
        !is_right && button("again", "button gold", () => this.ask(), say("practice.again")),
        goOn
      )
    );
  }
}
