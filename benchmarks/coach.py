"""Check the coach against two other judges, and time its reviews.

Random moves are planted in rounds of `casual`. In small endgames, the judge tries everything
through the rules. Elsewhere it plays each move to the end on many more deals than the coach uses,
drawn separately and without the critic. There the other seats are `casual`, as they really were,
and the player draws each later move from the network.
"""

import os
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from random import Random

import numpy as np
import typer

import blackace
from blackace.bots.base import action_for
from blackace.bots.registry import load_network
from blackace.coach.review import review_decision, review_round
from blackace.kernel.move_table import move_numbers, table_for
from blackace.kernel.views import Move, moves_of
from blackace.lab.arena import play_match
from blackace.search.rollouts import TO_THE_END, stakes_after
from blackace.search.seat_models import SeatModel
from blackace.search.verdicts import shortlist_of
from blackace.search.worlds import worlds_of

STRONG = load_network("strong")
HANDS, PLAYS = 1500, 800
BLUNDER, SOUND = 0.25, 0.1
"""A blunder surely costs more than the first, in points. A sound move surely costs less."""
SMALL_ENDGAME = 8


@cache
def can_force(played: blackace.Round, seat: int) -> int:
    if played.outcome or played.turn is None:
        return played.outcome.points[seat] if played.outcome else 0
    actions = played.view(played.turn).legal_actions()
    results = [can_force(played.act(played.turn, action), seat) for action in actions]
    return max(results) if played.turn == seat else min(results)


def exact_verdicts(moment: blackace.Round, view: blackace.View) -> dict[Move, str]:
    points = {
        move: can_force(moment.act(view.seat, f"{move.verb} {move.ranks}"), view.seat)
        for move in moves_of(view)
    }
    return {move: "sound" if p == max(points.values()) else "blunder" for move, p in points.items()}


def rollout_verdicts(view: blackace.View, planted: list[Move], seed: int) -> dict[Move, str]:
    rng = np.random.default_rng(seed)
    worlds = worlds_of(STRONG, view, HANDS, rng)
    games = worlds.games[rng.choice(len(worlds.games), PLAYS, p=worlds.weights)]
    stake = 2 if worlds.holder[view.seat] else -1
    seating = np.full((PLAYS, 3), SeatModel.CASUAL)
    seating[:, view.seat] = SeatModel.NETWORK
    table, points = table_for(view.rules), {}
    for move in dict.fromkeys([*shortlist_of(STRONG, view).moves[:2], *planted]):
        moves = np.full(PLAYS, move_numbers()[move])
        points[move] = stake * stakes_after(STRONG, games, moves, table, TO_THE_END, rng, seating)
    best = max(points.values(), key=np.mean)
    verdicts = {}
    for move, own in points.items():
        cost, margin = np.mean(best - own), 1.96 * np.std(best - own) / PLAYS**0.5
        if cost - margin > BLUNDER or cost + margin < SOUND:
            verdicts[move] = "blunder" if cost > BLUNDER else "sound"
    return verdicts


def round_of_casual(seed: int) -> blackace.Round:
    rng = Random(f"coach {seed}")
    return play_match([blackace.load_bot("casual")] * 3, blackace.Rules(), 2, rng, rng).current


def check_round(seed: int) -> Counter[tuple[str, str, bool]]:
    rng, tally = Random(seed), Counter[tuple[str, str, bool]]()
    turns = [(m, m.view(m.turn)) for m in round_of_casual(seed).moments() if m.turn is not None]
    choices = [(moment, view) for moment, view in turns if len(moves_of(view)) > 1]
    cases = [
        ("exact endgames", view, exact_verdicts(moment, view))
        for moment, view in choices
        if not all(view.counts) and sum(view.counts) <= SMALL_ENDGAME
    ]
    view = rng.choice([view for _, view in choices if all(view.counts)])
    cases.append(
        ("long rollouts", view, rollout_verdicts(view, rng.sample(moves_of(view), 2), seed))
    )
    for judge, view, verdicts in cases:
        for move, verdict in verdicts.items():
            event = view.check(action_for(view, move, rng))
            tally[judge, verdict, review_decision(STRONG, view, event, 1)["mistake"]] += 1
    return tally


def time_reviews(count: int) -> None:
    seconds = []
    for seed in range(count + 1):
        played, start = round_of_casual(seed), time.perf_counter()
        review_round("strong", played, seed % 3)
        seconds.append(time.perf_counter() - start)
    first, *rest = seconds
    print(
        f"A review: median {statistics.median(rest):.2f} s, worst {max(rest):.2f} s of {count};"
        f" {first:.2f} s for the first, which loads the compiled code"
    )


def main(rounds: int = 200, reviews: int = 20) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        pool.submit(time_reviews, reviews).result()
        tally = sum(pool.map(check_round, range(rounds)), Counter[tuple[str, str, bool]]())
    for judge in ("exact endgames", "long rollouts"):
        for verdict, label in (("blunder", "blunders found"), ("sound", "false alarms")):
            called, total = tally[judge, verdict, True], tally[judge, verdict, False]
            print(f"By {judge}: {label}: {called} of {called + total}")


if __name__ == "__main__":
    typer.run(main)
