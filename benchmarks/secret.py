"""What the secret, the lead, the tribute and each high card are worth, and how a good bot plays.

One network plays all three seats, and it should have been trained both with and without
`open_sides`. Each comparison plays the same deals both ways, so that their luck cancels.
"""

from collections import defaultdict
from dataclasses import replace
from typing import Any

import numpy as np
import typer

from blackace.bots.registry import load_network
from blackace.kernel import position as at
from blackace.kernel.batch import best_rows, deal_games, new_games
from blackace.kernel.move_table import table_for
from blackace.kernel.packed import ACE, RANK_COUNT
from blackace.kernel.rng import new_states
from blackace.kernel.shapes import PASS, RETURN, SHOWS_ACE, SINGLE, cards_in, kind_of, top_of
from blackace.lab.standings import estimate
from blackace.lab.training.evaluation import play_to_the_end
from blackace.lab.training.players import Player, player_of
from blackace.models.columns import names
from blackace.models.network import Network
from blackace.rules.cards import HEIGHT
from blackace.rules.house import STANDARD

TABLE, OPEN_TABLE = table_for(STANDARD), table_for(replace(STANDARD, open_sides=True))
_AT_ONCE = 2000


class Deals:
    """The same cards, dealt again in any setting."""

    def __init__(self, count: int, seed: int) -> None:
        self.count, self._seed = count, seed

    def first_rounds(self, table: Any = TABLE) -> Any:
        return self._dealt(new_games(self.count), table, is_later=False)

    def after(self, stake: int, first_out: Any) -> Any:
        """Rounds that follow one in which seat 0 held the black ace, and ended with `stake`."""
        games = new_games(self.count)
        games[:, at.FIRST_OUT], games[:, at.COUNT] = first_out, stake < 0
        return self._dealt(games, TABLE, is_later=True)

    def led_by(self, seats: Any) -> Any:
        """Rounds with no tribute and no face-up card, as after a draw."""
        games = self.after(0, first_out=1)
        games[:, at.TURN] = games[:, at.LEADER] = seats
        return games

    def _dealt(self, games: Any, table: Any, is_later: bool) -> Any:
        deal_games(games, table, new_states(self._seed, self.count), np.full(self.count, is_later))
        return games


def stakes_of(player: Player, games: Any) -> Any:
    parts = np.split(games.copy(), range(_AT_ONCE, len(games), _AT_ONCE))
    seating, rng = np.zeros((_AT_ONCE, 3), int), np.random.default_rng(0)
    return np.concatenate([play_to_the_end([player], seating, part, TABLE, rng) for part in parts])


def tell(what: str, samples: Any) -> None:
    found = estimate(samples.tolist())
    print(f"  {what}: {found.points:+.3f} ± {found.margin:.3f}")


def eager_to_show(network: Network) -> Player:
    """Plays as the network does, but the black ace goes with the first ace that it plays."""

    def choose(games: Any, table: Any, rng: np.random.Generator) -> Any:
        seen = network.features.encode_games(games, table)
        best = best_rows(network.score_decisions(seen), seen.offsets)
        # A play with the black ace follows the same play without it.
        twins = seen.actions[np.minimum(best + 1, seen.offsets[1:] - 1)]
        moves = seen.actions[best]
        is_twin = (table.masks[twins] == table.masks[moves]) & (table.shapes[twins] & SHOWS_ACE > 0)
        return np.where(is_twin, twins, moves)

    return Player(choose)


class Habits:
    """Plays as the network does, and counts what it chooses."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self.samples: dict[str, list[Any]] = defaultdict(list)

    def choose(self, games: Any, table: Any, rng: np.random.Generator) -> Any:
        features = self._network.features
        decisions = features.encode_games(games, table)
        best = best_rows(self._network.score_decisions(decisions), decisions.offsets)
        seen = dict(zip(names(features.observation_columns), decisions.observations.T, strict=True))
        move = dict(zip(names(features.move_columns), decisions.features[best].T, strict=True))
        self._count(games, seen, move, table.shapes[decisions.actions[best]])
        return decisions.actions[best]

    def _count(self, games: Any, seen: dict[str, Any], move: dict[str, Any], shapes: Any) -> None:
        def note(what: str, values: Any, where: Any) -> None:
            self.samples[what].append(values[where])

        mover = games[:, at.TURN]
        aces = games[np.arange(len(games)), at.HAND + mover] >> 4 * ACE & 15
        is_secret, shows = seen["holder.secret"] > 0, shapes & SHOWS_ACE > 0
        has_choice = is_secret & (move["move.cards.A"] > 0) & (move["move.cards.A"] < aces)
        note("With an ace to spare, it plays the black one", shows, has_choice)
        note(
            "Cards left after showing the ace",
            seen["own.count"] - cards_in(shapes),
            shows & is_secret,
        )

        is_cheap = (seen["standing.single"] > 0) & (seen["standing.top"] <= HEIGHT["J"])
        is_high = (seen["standing.single"] > 0) & (seen["standing.top"] >= ACE)
        partner = (seen["standing.next"] & seen["holder.previous"]) | (
            seen["standing.previous"] & seen["holder.next"]
        )
        holder = (seen["standing.next"] & seen["holder.next"]) | (
            seen["standing.previous"] & seen["holder.previous"]
        )
        three_play = games[:, at.COUNT : at.COUNT + 3].min(axis=1) > 0
        roles = {
            "as the secret holder": is_secret,
            "not knowing the sides": seen["holder.unknown"] > 0,
            "over a known partner": partner > 0,
            "over the known holder": holder > 0,
        }
        for role, where in roles.items():
            note(
                f"It beats a single up to J, {role}", shapes != PASS, three_play & is_cheap & where
            )
            note(f"It beats an A or higher, {role}", shapes != PASS, three_play & is_high & where)

        is_return = kind_of(shapes) == RETURN
        note("A returned card is a 9 or lower", top_of(shapes) <= HEIGHT["9"], is_return)
        opens = ~is_return & (games[:, at.PLAYED : at.PLAYED + 3].sum(axis=1) == 0)
        note("The first lead is a single", kind_of(shapes) == SINGLE, opens)
        note("The first lead's top is a 9 or lower", top_of(shapes) <= HEIGHT["9"], opens)


def report_secret(network: Network, deals: Deals) -> Any:
    player, games = player_of(network), deals.first_rounds()
    secret = stakes_of(player, games)
    shown = stakes_of(player, deals.first_rounds(OPEN_TABLE))
    print("The holder's points a round")
    for what, stakes in (("Secret sides", secret), ("Open sides", shown)):
        won, drawn, lost = (np.mean(stakes == stake) for stake in (1, 0, -1))
        tell(f"{what} (won {won:.0%}, drawn {drawn:.0%}, lost {lost:.0%})", 2 * stakes)
    tell("The secret is worth", 2 * (secret - shown))
    eager = stakes_of(eager_to_show(network), games)
    tell("Playing the black ace before any other ace", 2 * (eager - secret))
    return secret


def report_cards(games: Any, stakes: Any) -> None:
    """By least squares, over every seat of every deal."""
    print("A card's points, in place of one from 3 to Q")
    for role, places in (("the holder", (0,)), ("a partner", (1, 2))):
        seats = np.concatenate([(games[:, at.HOLDER] + place) % 3 for place in places])
        hands = games[np.tile(np.arange(len(games)), len(places)), at.HAND + seats]
        counts = hands[:, None] >> 4 * np.arange(RANK_COUNT) & 15
        causes = {rank: counts[:, HEIGHT[rank]] for rank in "RB2AK"}
        causes["four alike"] = (counts == 4).sum(axis=1)
        inputs = np.column_stack([*causes.values(), np.ones(len(hands))])
        points = np.tile(stakes, len(places)) * (-1 if places[0] else 2)
        slopes = np.linalg.lstsq(inputs, points, rcond=None)[0]
        errors = (points - inputs @ slopes).std() * np.diag(
            np.linalg.pinv(inputs.T @ inputs)
        ) ** 0.5
        each = zip(causes, slopes, 1.96 * errors, strict=False)
        print(f"  For {role}:", ", ".join(f"{c} {s:+.2f} ± {e:.2f}" for c, s, e in each))


def report_lead(player: Player, deals: Deals) -> None:
    holders = deals.first_rounds()[:, at.HOLDER]
    own, next_seat, previous = (
        stakes_of(player, deals.led_by((holders + place) % 3)) for place in range(3)
    )
    print("The lead's points")
    tell("For the holder, against a partner's lead", 2 * own - next_seat - previous)
    tell("For the holder, if the next seat leads and not the previous", 2 * (next_seat - previous))


def report_tribute(player: Player, deals: Deals) -> None:
    """Seat 0 held the black ace in the last round. The payer's lead is part of the tribute."""
    print("The last round's holder's points in the next round")
    first_out = 1 + np.arange(deals.count) % 2
    for what, stake in (("After a win", 1), ("After a draw", 0), ("After a loss", -1)):
        games = deals.after(stake, 0 if stake > 0 else first_out)
        tell(what, stakes_of(player, games) * np.where(games[:, at.HOLDER] == 0, 2, -1))


def report_habits(network: Network, deals: Deals) -> None:
    habits = Habits(network)
    for games in (deals.first_rounds(), deals.after(1, 0)):
        stakes_of(Player(habits.choose), games[: max(1, deals.count // 4)])
    print("Habits, where it has a choice")
    for what, parts in habits.samples.items():
        if len(values := np.concatenate(parts)) and values.dtype == bool:
            print(f"  {what}: {values.mean():.0%} of {len(values):,}")
        elif len(values):
            print(f"  {what}: quartiles {np.percentile(values, (25, 50, 75))} of {len(values):,}")


def main(network: str = "strong", deals: int = 40_000, seed: int = 2029) -> None:
    loaded, dealt = load_network(network), Deals(deals, seed)
    report_cards(dealt.first_rounds(), report_secret(loaded, dealt))
    report_lead(player_of(loaded), dealt)
    report_tribute(player_of(loaded), dealt)
    report_habits(loaded, dealt)


if __name__ == "__main__":
    typer.run(main)
