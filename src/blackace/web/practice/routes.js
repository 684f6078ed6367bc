// Which practice screen an address names.

import { reason, refusalCode } from "../net/api.js";
import { showErrorPage, showWaiting } from "../screens/parts.js";
import { showHub } from "./hub.js";
import { showProgress } from "./progress.js";
import { showMistakes, showPuzzle } from "./puzzle.js";
import { showQuiz } from "./quiz.js";

/** @param {URLSearchParams} query */
export async function showPractice(query) {
  const [puzzle, quiz, part] = ["puzzle", "quiz", "practice"].map((name) => query.get(name));
  showWaiting("games.loading");
  try {
    if (puzzle) await showPuzzle(puzzle);
    else if (quiz) await showQuiz(quiz);
    else if (part === "mistakes") await showMistakes();
    else if (part === "progress") await showProgress();
    else await showHub();
  } catch (error) {
    const isGone = refusalCode(error) === "unknown_puzzle";
    showErrorPage(() => reason(error), isGone ? null : () => showPractice(query));
  }
}
