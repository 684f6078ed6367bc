// The table at one step of a finished round, and what was done next.

import { type Company, nameOf } from "../../lib/players";
import type { Decision, Replay, Review } from "../../lib/protocol";
import { say, term } from "../../lib/words";
import { Avatar } from "../../ui/Avatar";
import { choiceText, percentOf, pointsText, reasonText } from "../table/coach-wording";
import { sentenceOf } from "../table/narration";
import type { Ruled } from "../table/sides";
import { HolderTag, Lane } from "./Lane";
import { Comparison } from "./Verdicts";

export interface Moment {
  company: Company & Ruled;
  /** Whose round it is. */
  seat: number;
  replay: Replay;
  review?: Review;
  step: number;
}

function decisionAt({ review, step }: Moment): Decision | undefined {
  return review?.decisions.find(({ action }) => action === step + 1);
}

export function Board({ isOpen, ...moment }: Moment & { isOpen: boolean }) {
  const { company, seat: own, replay, review, step } = moment;
  const table = replay.steps[step];
  const holder = isOpen ? replay.reveal.black_ace : table.holder;
  // A decision has the sharper belief that its reason quotes.
  const chances = decisionAt(moment)?.holder ?? review?.suspicion[step][own];
  return (
    <ol class="lanes rows">
      {[(own + 1) % 3, (own + 2) % 3, own].map((seat) => (
        <Lane
          key={seat}
          {...{ seat, table }}
          avatar={<Avatar company={company} seat={seat} />}
          name={nameOf(company, seat)}
          hand={isOpen || seat === own ? table.hands[seat] : table.hands[seat].length}
          isOnTurn={table.turn === seat}
        >
          {holder === seat && <HolderTag />}
          {holder === null && chances && seat !== own && (
            <span class="tag">
              {say("review.suspected", { percent: percentOf(chances[seat]) })}
            </span>
          )}
        </Lane>
      ))}
    </ol>
  );
}

function judgementText({ company, replay, step }: Moment, decision: Decision): string {
  const { own, forced, cost, reason } = decision;
  const madeBy = replay.reveal.made_by[step];
  if (!own) return term("made_by", madeBy);
  const [agreed, close] = madeBy === "advised" ? ["advised", "advised_close"] : ["best", "close"];
  const points = pointsText(decision.played_points ?? 0);
  const move = choiceText(company, decision.best_move);
  const said = say(`review.${forced ? "forced" : cost ? close : agreed}`, { points, move });
  return reason ? `${said} ${reasonText(company, reason)}` : said;
}

export function Commentary(moment: Moment) {
  const { company, replay, step } = moment;
  const { opening, actions, reveal } = replay;
  if (step === actions.length)
    return <p>{say(`result.${reveal.result}`, { name: nameOf(company, reveal.black_ace) })}</p>;
  const decision = decisionAt(moment);
  return (
    <>
      {step === 0 &&
        opening.map((event, at) => (
          <p key={at} class="quiet">
            {sentenceOf(company, event)}
          </p>
        ))}
      {decision?.own && decision.mistake ? (
        <Comparison {...{ company, decision }} isAdvised={reveal.made_by[step] === "advised"} />
      ) : (
        <>
          <p class="coming">{say("review.coming", { move: sentenceOf(company, actions[step]) })}</p>
          {decision && <p class="quiet">{judgementText(moment, decision)}</p>}
        </>
      )}
    </>
  );
}
