// At a practice table: the verdict on the new move, and the seat that is kept at the real table.

import { showReturnPrompt, toast } from "../base/notices.js";
import { say } from "../base/words.js";
import { choiceText } from "../coach/wording.js";
import { Client } from "../net/client.js";
import { storedToken } from "../player/identity.js";
import { isSeatKeptAt, reasonToReturn } from "./return-prompt.js";

/** @import { Dealt, Origin, RetryAnswer } from "../net/protocol.js" */

/** @param {string} code */
function keepSeatAt(code) {
  const token = storedToken(code);
  const draw = () => {
    const { state, online, connection } = client;
    const call =
      online &&
      !connection.ended &&
      state &&
      state.view &&
      reasonToReturn(/** @type {Dealt} */ (state));
    showReturnPrompt(call ? say(call) : null, `?table=${code}`);
  };
  const client = new Client(code, token ? { token } : {}, {
    message: draw,
    changed: draw,
    ended: draw,
  });
  client.followsRoom = false;
}

export class Retrying {
  /** @param {Client} client @param {Origin} origin */
  constructor(client, origin) {
    this.client = client;
    /** Each try is a match of its own. */
    this.judgedMatch = 0;
    /** @type {Dealt | null} */
    this.before = null;
    if (isSeatKeptAt(origin.table)) keepSeatAt(origin.table);
  }

  /** @param {Dealt} state */
  async update(state) {
    const { before } = this;
    this.before = state;
    const hasMoved =
      before &&
      before.match === state.match &&
      before.view.turn === state.seat &&
      before.version < state.version;
    if (!hasMoved || this.judgedMatch === state.match || !state.coach) return;
    this.judgedMatch = state.match;
    /** @type {RetryAnswer | null} */
    const verdict = await this.client.askQuietly("judge_retry");
    if (!verdict || verdict.decision.forced) return;
    const { is_sound, was_mistake, decision } = verdict;
    const key = `retry.${is_sound ? "sound" : "costly"}${was_mistake ? "_again" : ""}`;
    toast(
      say(key, { cost: decision.cost.toFixed(2), move: choiceText(state, decision.best_move) })
    );
  }
}
