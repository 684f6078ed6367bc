"""What a worker can be asked. The server imports this too, so each job imports its own needs."""

from collections.abc import Callable
from random import Random
from typing import cast

from blackace.bots.registry import load_bot, load_network
from blackace.rules.actions import Action
from blackace.rules.cards import Seat
from blackace.rules.match import Match
from blackace.rules.round import Round
from blackace.rules.view import View
from blackace.server.compute.answers import Advice, Review

Progress = Callable[[int, int], None]


def warm_up(progress: Progress) -> None:
    """Load or compile the search and the endgame, so that no later job stops to do so."""
    rng, strong = Random(0), load_bot("strong")
    played = Match().deal(rng).current
    advice(played.view(played.leader), rng, progress)
    while True:
        if (turn := played.turn) is None:
            played = Match().deal(rng).current
        elif played.out and advice(played.view(turn), rng, progress).get("exact"):
            return
        else:
            played = played.act(turn, strong(played.view(turn), rng))


def expert_move(view: View, rng: Random, progress: Progress) -> Action:
    return load_bot("expert")(view, rng)


def advice(view: View, rng: Random, progress: Progress) -> Advice:
    from blackace.coach.advice import advise

    progress(0, 1)
    found = advise(load_network("strong"), view, rng).to_json()
    best = found["options"][0]
    return cast(Advice, {"verb": best["verb"], "cards": best["cards"], "fallback": None, **found})


def review(played: Round, seat: Seat, progress: Progress) -> Review:
    from blackace.coach.review import review_round

    return cast(Review, review_round(load_network("strong"), played, seat, progress).to_json())
