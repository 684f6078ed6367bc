// "Who holds the black ace?": a stopped round, an answer, and then the evidence.

import { button, el } from "../base/dom.js";
import { showAddress } from "../base/history.js";
import { announce } from "../base/notices.js";
import { say } from "../base/words.js";
import { percentOf } from "../coach/wording.js";
import { json } from "../net/api.js";
import { oneAtATime } from "../net/one-at-a-time.js";
import { nameOf } from "../table/players.js";
import { fetchCollection, nextOf, noteDone } from "./collection.js";
import { anonymousPlayers, drawSeats, drawStory, drawTurns, showExercise } from "./position.js";

/** @import { Position, QuizVerdict } from "../net/protocol.js" */

/** Each answer's chance that the next seat holds it. @type {[string, number][]} */
const ANSWERS = [
  ["likely", 0.68],
  ["likely", 0.32],
  ["surely", 0.88],
  ["surely", 0.12],
  ["unsure", 0.5],
];
const [GOOD, FAIR] = [75, 50];

/** The likelier seat, by name, with its chance. @param {Position} position @param {number} chance */
function suspect(position, chance, isNext = chance >= 0.5) {
  const seat = (position.view.seat + (isNext ? 1 : 2)) % 3;
  const percent = percentOf(isNext ? chance : 1 - chance);
  return { seat, name: nameOf(anonymousPlayers(position), seat), percent };
}

/** @param {string} id */
export async function showQuiz(id) {
  const path = `quizzes/${encodeURIComponent(id)}`;
  /** @type {Position} */
  const position = await json(path);
  const next = async () => {
    const following = nextOf((await fetchCollection()).quizzes, id);
    await showQuiz(following);
    showAddress(`?quiz=${following}`, "replace");
  };
  /** @param {number} chance */
  const answer = async (chance) => {
    showVerdict(position, chance, await json(`${path}/answers`, { chance }), next);
    noteDone(id);
  };
  const buttons = ANSWERS.map(([word, chance], at) =>
    button(
      `answer-${at}`,
      "button",
      () => oneAtATime(() => answer(chance)),
      say(`quiz.${word}`, suspect(position, chance))
    )
  );
  showExercise(
    "quiz",
    say("quiz.title"),
    [
      el("p", "quiet lead-in", say("quiz.intro")),
      drawStory(position, true),
      drawSeats(position, { withOwn: true }),
    ],
    el("div", "exercise-foot", el("div", "answers", ...buttons))
  );
}

/** @param {Position} position @param {number} answered @param {QuizVerdict} verdict @param {() => Promise<void>} next */
function showVerdict(position, answered, verdict, next) {
  const { chance, reasoning, clues, black_ace } = verdict;
  const company = anonymousPlayers(position);
  const grade = reasoning >= GOOD ? "good" : reasoning >= FAIR ? "fair" : "poor";
  const guess =
    answered === 0.5 ? "none" : suspect(position, answered).seat === black_ace ? "hit" : "miss";
  const believed = suspect(position, chance);
  const panel = el(
    "section",
    { class: "panel verdict", tabindex: -1, "data-test": "verdict" },
    el("h2", {}, say(`quiz.reasoning_${grade}`, { score: reasoning })),
    el("p", {}, say("quiz.belief", believed)),
    el("p", "coming", say(`quiz.truth_${guess}`, { name: nameOf(company, black_ace) })),
    believed.seat !== black_ace && el("p", "quiet", say("quiz.misleading")),
    el(
      "div",
      "ways-on",
      button("next", "button gold", () => oneAtATime(next), say("puzzle.next"))
    )
  );
  const evidence = clues.map(({ event, answered: before, ...chances }) => {
    const isNext = chances.after > chances.before;
    const [from, to] = [chances.before, chances.after].map((each) =>
      suspect(position, each, isNext)
    );
    return el(
      "li",
      { class: "mistake", "data-test": "clue" },
      drawTurns(company, before ? [before, event] : [event]),
      el("p", {}, say("quiz.clue", { name: to.name, from: from.percent, to: to.percent }))
    );
  });
  showExercise("quiz", say("quiz.title"), [
    panel,
    el(
      "section",
      "panel",
      el("h2", {}, say("quiz.evidence")),
      evidence.length ? el("ol", {}, ...evidence) : el("p", {}, say("quiz.no_clue"))
    ),
    drawSeats(position, { withOwn: true, truth: verdict }),
  ]);
  panel.focus();
  announce(String(panel.textContent));
}
