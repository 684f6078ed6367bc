"""Replays, reviews and practice tables."""

import pytest

import blackace
from harness.builders import random_match, random_steps
from harness.seats import A_FIRST_COMPILE, Seat, download, sit_down
from harness.server import Server

FINISHED = random_match(3, rounds=2)
*_, IN_PLAY, _ = random_steps(3, rounds=2)


def own_actions(played, seat):
    return [number for number, event in enumerate(played.decisions, 1) if event.seat == seat]


def practise(server, seat, **where):
    seated = seat.ask("try_again", "practice", **where)
    return Seat(server, seated["table"], seated["token"])


@pytest.mark.parametrize("kind", ["replay", "review", "try_again"])
def test_a_round_in_play_cannot_be_looked_into(server, kind):
    seat = sit_down(server, IN_PLAY)[0]
    assert seat.refused(kind, action=1) == "round_in_play"
    assert seat.refused(kind, action=1, match=1, round=2) == "round_in_play"
    assert seat.refused(kind, action=1, round=3) == "unknown_round"
    assert seat.refused(kind, action=1, match=2, round=1) == "unknown_match"
    assert seat.refused(kind, action=1, round=0) == "malformed"


def test_an_earlier_round_is_replayed_step_by_step_while_the_next_is_in_play(server):
    played = IN_PLAY.rounds[0]
    replay = sit_down(server, IN_PLAY)[1].ask("replay", "replay", round=1)
    assert replay["opening"] + replay["actions"] == [event.to_json() for event in played.events]
    assert [(step["hands"], step["turn"]) for step in replay["steps"]] == [
        ([*map(list, moment.hands)], moment.turn) for moment in played.moments()
    ]


def test_the_last_match_can_be_replayed_after_a_new_one_begins(server):
    seats = sit_down(server, FINISHED, rounds=2)
    for seat in seats:
        seat.do("ready")
    assert seats[0].catch_up()["match"] == 2
    replay = seats[0].ask("replay", "replay", match=1, round=2)
    assert replay["reveal"]["points"] == list(FINISHED.current.outcome.points)


def test_a_review_reports_progress_while_the_table_plays_on(server):
    seats, played = sit_down(server, FINISHED), FINISHED.current
    seats[0].send("review")
    seats[0].expect("review_progress")
    for seat in seats[1:]:
        seat.do("ready")
    seats[0].send("ready")
    assert seats[1].until(lambda state: state["round"] == 3)["seats"][0]["online"]

    review = seats[0].expect("review", patience=A_FIRST_COMPILE)
    assert [decision["action"] for decision in review["decisions"]] == own_actions(played, 0)
    assert (review["round"], review["points"]) == (2, played.outcome.points[0])
    assert len(review["suspicion"]) == len(played.decisions) + 1
    assert not any("review" in message["type"] for message in seats[1].heard)


def test_a_new_review_replaces_the_one_that_a_socket_waits_for(server):
    seat = sit_down(server, random_match(4, rounds=2))[0]
    seat.send("review", id="first", round=1)
    seat.send("review", id="second", round=2)
    replaced = seat.expect("error")
    assert (replaced["id"], replaced["code"]) == ("first", "stale")
    review = seat.expect("review", patience=A_FIRST_COMPILE)
    assert (review["id"], review["round"]) == ("second", 2)


def test_practice_starts_from_the_same_position_and_leaves_the_match_alone(server):
    seat, played = sit_down(server, FINISHED)[2], FINISHED.current
    action, before = own_actions(played, 2)[2], seat.catch_up()
    practice = practise(server, seat, action=action)
    position = played.moments()[action - 1].view(2).to_json()
    assert (practice.state["view"], practice.state["scores"]) == (position, [0, 0, 0])
    assert practice.state["origin"] == {
        "share": None,
        "table": seat.code,
        "seat": 2,
        "match": 1,
        "round": 2,
        "action": action,
    }
    assert [player["bot"] for player in practice.state["seats"]] == ["strong", "strong", None]

    practice.play_out()
    assert practice.ask("replay", "replay")["steps"][0]["hands"] == [
        list(hand) for hand in played.moments()[0].hands
    ]
    assert (practice.do("ready")["view"], practice.state["scores"]) == (position, [0, 0, 0])
    refused = download(server, practice.code, practice.token)
    assert (refused.status_code, refused.json()["code"]) == (409, "practice_has_no_record")
    assert seat.catch_up() == before
    assert blackace.parse_record(download(server, seat.code, seat.token).text).match == FINISHED


def test_practice_needs_cards_left_to_play(server):
    played = FINISHED.current
    seat = sit_down(server, FINISHED)[played.out[0]]
    for action in (own_actions(played, played.out[0])[-1] + 1, len(played.decisions) + 1, 10**30):
        assert seat.refused("try_again", action=action) == "nothing_to_retry"


def test_a_practice_table_outlives_the_server():
    with Server() as server:
        action = own_actions(FINISHED.current, 0)[3]
        practice = practise(server, sit_down(server, FINISHED)[0], action=action)
        server.kill()
        server.start()
        back = Seat(server, practice.code, practice.token)
        assert (back.state["view"], back.state["origin"]) == (
            practice.state["view"],
            practice.state["origin"],
        )
        assert back.play_out()["reveal"]["black_ace"] == FINISHED.current.holder
