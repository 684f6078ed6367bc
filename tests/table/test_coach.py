"""Advice, the review and the guided round, each screen also held to the checks of its looks."""

import pytest
from playwright.sync_api import expect

from blackace.messages.catalogue import MESSAGES
from blackace.rules.cards import others
from harness.builders import random_match, random_steps
from harness.phone import address
from harness.seats import A_FIRST_COMPILE, Seat
from harness.server import Server
from tests.table.looks import check_fit_and_words, check_looks
from tests.table.moments import LEADING

FINISHED = random_match(3, rounds=2)
*_, IN_PLAY, _ = random_steps(3, rounds=2)


@pytest.fixture(scope="module")
def server():
    """Shared, so that its workers start once."""
    with Server() as running:
        yield running


def cards_in(player, seat):
    return player[f"lane-{seat}"].locator(".lane-hand .card:not(.back)")


def test_tapping_an_option_of_the_advice_selects_its_cards_and_gives_its_own_reason(server, phone):
    table = server.stage(LEADING, advice=True)
    options = Seat(server, table.code, table.tokens[0]).advice()["options"]
    player = phone().sit(server, table)
    player["advice"].tap()
    expect(player["option-0"]).to_have_attribute("aria-pressed", "true")
    assert player.selection == sorted(options[0]["cards"])
    check_looks(player, "advice")
    first_reason = player["why"].inner_text()
    player["option-1"].tap()
    expect(player["why"]).not_to_have_text(first_reason)
    assert player.selection == sorted(options[1]["cards"])
    player["play"].tap()
    expect(player["counsel"]).to_have_count(0)


def test_at_a_decision_the_review_shows_the_belief_that_judged_it(server, phone):
    table = server.stage(FINISHED)
    seat, other = others(FINISHED.current.holder)
    asking = Seat(server, table.code, table.tokens[seat])
    asking.send("review")
    review = asking.expect("review", A_FIRST_COMPILE)
    step, chance = next(
        (step, each["holder"][other])
        for each in review["decisions"]
        if 0 < each.get("holder", [0] * 3)[other] < 1
        and each["holder"] != review["suspicion"][step := each["action"] - 1][seat]
    )
    player = phone().sit(server, table, seat)
    player["review"].tap()
    expect(player["summary"]).to_be_visible()
    player["step"].fill(str(step))
    expect(player[f"lane-{other}"]).to_contain_text(f"♠A {chance:.0%}")


@pytest.mark.parametrize("locale", ["en", "zh-CN"])
def test_a_review_shows_the_round_and_leads_to_practice_and_back(server, phone, locale):
    played, table = FINISHED.current, server.stage(FINISHED)
    player = phone(locale=locale).sit(server, table)
    player["review"].tap()
    expect(player["summary"]).to_be_visible(timeout=1000 * A_FIRST_COMPILE)
    for plot in ("points-plot", "suspicion-plot"):
        expect(player[plot].get_by_role("img")).to_have_count(1)

    player["show-0"].tap()
    step = int(player["step"].input_value())
    moment = played.moments()[step]
    assert moment.turn == 0
    expect(cards_in(player, 0)).to_have_count(len(moment.hands[0]))
    expect(cards_in(player, 1)).to_have_count(0)
    player["sight-open"].tap()
    expect(cards_in(player, 1)).to_have_count(len(moment.hands[1]))
    check_looks(player, "review")

    player["try-again"].tap()
    expect(player["way-back"]).to_be_visible()
    assert sorted(player.cards()) == sorted(moment.hands[0])
    player["menu"].tap()
    player["autoplay"].tap()
    expect(player["result"]).to_be_visible()
    check_looks(player, "the end of practice")
    player["way-back"].tap()
    expect(player["step"]).to_have_value(str(step))
    player["leave-review"].tap()
    expect(player["next"]).to_be_visible()
    assert player.page.url.endswith(f"?table={table.code}")


def test_a_reviewer_keeps_the_seat_and_is_called_back_when_awaited(server, phone):
    table = server.stage(FINISHED)
    player = phone().sit(server, table)
    player["review"].tap()
    player["earlier"].tap()
    expect(player.page.locator("h1")).to_have_text("Round 1")
    assert player.page.locator("h1").bounding_box()["height"] < 30, "The title wraps"
    player["step-on"].tap()
    expect(player["place"]).to_have_text(f"Move 2 of {len(FINISHED.rounds[0].decisions)}")
    others = [Seat(server, table.code, token) for token in table.tokens[1:]]
    assert [other.do("ready")["seats"][0]["online"] for other in others] == [True, True]
    player["return-prompt"].tap()
    player["next"].tap()
    expect(player.page.locator("h1")).to_have_text("Round 3")


def test_a_round_in_play_is_refused_and_the_menu_leads_to_the_one_before(server, phone):
    table = server.stage(IN_PLAY)
    player = phone().sit(server, table)
    player.page.goto(f"{address(server)}?table={table.code}&review=1-2")
    expect(player["refusal"]).to_have_text(MESSAGES["refusal.round_in_play"][0])
    expect(player["lane-1"]).to_have_count(0)
    player["leave-review"].tap()
    player["menu"].tap()
    player["review-earlier"].tap()
    expect(player["place"]).to_have_text(f"Move 1 of {len(IN_PLAY.rounds[0].decisions)}")


def test_the_guided_round_from_the_first_page_to_the_return(server, phone):
    player = phone()
    player.page.goto(address(server))
    player["learn"].tap()
    expect(player["tip"]).to_contain_text("Four cards make a straight")
    check_looks(player, "a tip")
    for tip in ("straight", "follow", "sisters", "secret", "jokers", "bombed", "go_out"):
        words = MESSAGES[f"guide_title.{tip}"][0].format(right="Plum")
        expect(player["tip"]).to_contain_text(words)
        asked = player.cards(".asked")
        player.pick(*asked)
        player["play" if asked else "pass"].tap()
    expect(player["endings"]).to_be_visible()
    check_looks(player, "the endings")
    player["next"].tap()
    expect(player["opening"]).to_contain_text("as tribute")
    player.take_turn()
    expect(player["tip"]).to_contain_text("That is the whole game")
    player["skip"].tap()
    player.shows(screen="start")


def test_the_guide_follows_another_play_survives_a_reload_and_can_be_skipped(server, phone):
    player = phone(locale="zh-CN")
    player.page.goto(address(server))
    player["learn"].tap()
    player.pick("2c")
    player["play"].tap()
    expect(player["hand"].locator("[data-card]")).to_have_count(17)
    player.page.reload()
    expect(player["tip"]).to_be_visible()
    check_fit_and_words(player, "a tip off the script")
    player["skip"].tap()
    player.shows(screen="start")
