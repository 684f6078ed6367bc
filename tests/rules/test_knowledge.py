from blackace import Round, Rules
from blackace.rules.cards import SEATS, sort_cards
from blackace.rules.knowledge import (
    holds_in_secret,
    known_holder,
    last_moves,
    showed_black_ace,
    shown_in,
    unseen_cards,
)
from blackace.rules.whereabouts import holder_by_hard_facts, whereabouts
from harness.builders import after, after_win, deal_with, position, random_steps


def holders(played):
    return [known_holder(played.view(seat)) for seat in SEATS]


def moves(played):
    moves = last_moves(played.events, played.view(0).counts)
    return {seat: " ".join(e.cards) or e.type for seat, e in moves.items()}


def test_at_first_only_the_holder_knows():
    assert holders(position("3 4", "5 As", "6 7")) == [None, 1, None]


def test_playing_the_black_ace_tells_everyone_and_another_ace_does_not():
    table = position("Ac As 3", "5 6", "7 8")
    assert holders(after(table, "play Ac")) == [0, None, None]
    assert showed_black_ace(after(table, "play Ac").events) is None
    assert holders(after(table, "play As")) == [0, 0, 0]
    assert showed_black_ace(after(table, "play As").events) == 0


def test_a_seat_that_goes_out_without_the_ace_tells_its_partner():
    assert holders(after(position("3", "5 As", "6 7"), "play 3")) == [None, 1, 1]


def test_a_hand_that_is_wholly_known_cannot_hide_the_ace():
    played = Round.start(deal_with("33445566778899TT Jc Qc", face_up="Qc"))
    played = after(played, "play 33445566778899TT", "pass", "pass")
    assert holders(played)[1] is None
    assert holders(after(played, "play J"))[1] == 2


def test_shown_cards_follow_tribute_and_returns_until_they_are_played():
    played = after_win("2c", "Ac", "3d")
    assert shown_in(played.view(0), 2) == ("Ac", "2c")
    played = after(played, "return 3d", "return 2c")
    assert [shown_in(played.view(1), seat) for seat in SEATS] == [("3d",), ("2c",), ("Ac",)]
    assert shown_in(after(played, "play 3d").view(1), 0) == ()


def test_resisting_shows_the_jokers():
    assert shown_in(after_win("BR").view(1), 0) == ("B", "R")


def test_with_open_sides_everyone_knows_the_holder_and_where_the_black_ace_is():
    deal = deal_with("7h", "As", face_up="7h")
    assert holds_in_secret(Round.start(deal).view(1))
    played = Round.start(deal, Rules(open_sides=True))
    assert not holds_in_secret(played.view(1))
    assert holders(played) == [1, 1, 1]
    assert holder_by_hard_facts(played.view(2)) == (0, 1, 0)
    places = whereabouts(played.view(0))
    assert (places.in_next, places.in_previous, places.taken_by_next) == (("As",), (), 17)

    played = after(played, "play 7h", "play As")
    assert holders(played) == [1, 1, 1]
    assert whereabouts(played.view(0)).in_next == shown_in(played.view(0), 1) == ()


def test_last_moves_keep_a_won_trick_until_the_next_lead():
    played = position("3 4 9", "5 T", "6 J")
    assert moves(played) == {}
    played = after(played, "play 3", "pass", "play 6", "play 9")
    assert moves(played) == {0: "9c", 1: "pass", 2: "6c"}
    played = after(played, "pass", "pass")
    assert moves(played) == {0: "9c", 1: "pass", 2: "pass"}
    assert moves(after(played, "play 4")) == {0: "4c"}


def test_one_pass_ends_the_trick_when_two_seats_are_left():
    played = after(position("3 4 As", "5", "6 7 8"), "play 3", "play 5", "play 6", "pass")
    assert moves(played) == {0: "pass", 1: "5c", 2: "6c"}
    assert moves(after(played, "play 7")) == {2: "7c"}


def test_what_is_known_is_true_along_random_matches():
    for seed in range(6):
        for match in random_steps(seed, Rules(open_sides=seed > 3)):
            played = match.current
            for seat in SEATS:
                view = played.view(seat)
                hidden = played.hands[seat - 1] + played.hands[seat - 2]
                assert known_holder(view) in (None, played.holder)
                assert unseen_cards(view) == sort_cards(hidden)
                assert set(shown_in(view, seat)) <= set(played.hands[seat])
