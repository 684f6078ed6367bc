"""Change the cards that a seat cannot see, keep the public events, and it hears the same."""

import asyncio
from dataclasses import replace
from random import Random

import pytest

from blackace import Deal, Match, Refusal, Rules
from blackace.rules.cards import others
from blackace.server.domain.commands import act
from blackace.server.domain.deadlines import Pace
from blackace.server.domain.seating import Occupant, Seating
from blackace.server.domain.state import TableState
from harness.builders import deal_with, random_match
from harness.seats import Seat, download
from tests.server.registries import registry_on, viewer_of


def replayed(match, deal, decisions):
    played = replace(match, rounds=match.rounds[:-1]).deal(deal)
    for event in decisions:
        played = played.act(event.seat, event.as_action)
    return played


def twin_deal(match, decisions, seat, rng):
    """Unseen cards change hands, with the black ace if it is one, yet the same events follow."""
    story = replayed(match, match.current.deal, decisions).current.events
    shown = {card for event in story for card in event.cards}
    left, right = others(seat)
    hands = [list(hand) for hand in match.current.deal.hands]
    places = [(s, i) for s in (left, right) for i, card in enumerate(hands[s]) if card not in shown]
    hidden = [hands[s][i] for s, i in places]
    for _ in range(2000):
        for (s, i), card in zip(places, rng.sample(hidden, len(hidden)), strict=True):
            hands[s][i] = card
        deal = Deal(tuple(map(tuple, hands)), match.current.deal.face_up)
        try:
            twin = replayed(match, deal, decisions).current
        except Refusal:
            continue
        ace_is_placed = match.rules.open_sides or twin.holder != match.current.holder
        if twin.events == story and deal != match.current.deal and ace_is_placed:
            return deal
    return None


def all_that_a_seat_hears(server, match, deal, decisions, watcher):
    code, tokens = server.stage(replayed(match, deal, ()), counter=True, advice=True)
    seats = [Seat(server, code, token) for token in tokens]
    spy = seats[watcher]
    for event in decisions:
        for card in ("As", "R", "2c", "3d"):
            spy.send("check", cards=[card])
            spy.send("act", version=spy.state["version"], action=f"return {card} {card}")
        spy.send("ping")
        while spy.receive()["type"] != "pong":
            pass
        if event.seat == watcher:
            advice = spy.advice()
            for move in (advice, *advice["options"]):
                move["cards"] = [card[0] for card in move["cards"]]
        seats[event.seat].catch_up()
        seats[event.seat].act(event.as_action)
        spy.catch_up()
    incidental = ("table", "invite", "waited", "id")
    heard = [{k: v for k, v in each.items() if k not in incidental} for each in spy.heard]
    return heard, download(server, code, spy.token).text


@pytest.mark.parametrize(("rounds", "open_sides"), [(1, False), (2, False), (2, True)])
def test_no_message_depends_on_unseen_cards(server, rounds, open_sides):
    compared = 0
    for seed in range(6):
        match = random_match(seed, Rules(open_sides=open_sides), rounds=rounds)
        decisions, watcher = match.current.decisions[:14], others(match.current.holder)[seed % 2]
        if twin := twin_deal(match, decisions, watcher, Random(seed)):
            real = all_that_a_seat_hears(server, match, match.current.deal, decisions, watcher)
            assert real == all_that_a_seat_hears(server, match, twin, decisions, watcher)
            compared += 1
    assert compared >= 3


@pytest.mark.parametrize("hidden_from", range(3))
def test_a_viewer_with_no_seat_knows_no_more_than_any_seat(server, hidden_from):
    async def all_that_it_hears(match, deal, decisions):
        code, _ = server.stage(replayed(match, deal, ()), counter=True)
        async with registry_on(server.database) as registry, registry.visit(code) as table:
            await table.enter(onlooker := viewer_of(None))
            for event in decisions:
                await table.change(lambda s, e=event: act(s, e.seat, s.version, e.as_action))
        return [state | {"table": None} for state in onlooker.outlet.heard]

    matches = (random_match(seed, rounds=2) for seed in range(30))
    match, decisions, twin = next(
        (match, match.current.decisions[:14], twin)
        for match in matches
        if match.current.holder != hidden_from
        if (twin := twin_deal(match, match.current.decisions[:14], hidden_from, Random(0)))
    )
    real = asyncio.run(all_that_it_hears(match, match.current.deal, decisions))
    assert len(real) == 15 and real == asyncio.run(all_that_it_hears(match, twin, decisions))


def test_a_bots_pause_is_the_same_whether_or_not_it_can_play():
    seating = Seating(occupants=(Occupant("N"), Occupant("Bot", bot="casual"), Occupant("W")))
    deadlines = []
    for east, can_play in (("R", True), ("", False)):
        deal = deal_with(
            "2c 3333 444 555 666 777 8", f"{east} 88 999 TTT JJJ QQQ KKK", face_up="2c"
        )
        played = Match().deal(deal).act(0, "play 2").current
        assert bool(played.view(1).legal_plays()) == can_play
        state = TableState(seating=seating, round=played, turn=1, version=2)
        deadlines.append(Pace(1, Random(1)).deadline(TableState(), state, 100))
    assert deadlines[0] == deadlines[1] > 100.8
