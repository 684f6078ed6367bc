"""Puzzles, the quiz, mistakes and progress; and what a review says and whom it calls back."""

import re
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from blackace import Match, load_bot
from blackace.coach.puzzles.collection import read_collection
from blackace.table.events import MadeBy
from blackace.table.guide.script import DEALS
from harness.builders import random_match
from harness.learners import learner_with_reviews
from harness.phone import address
from harness.players import Device, owners_of
from harness.seats import A_FIRST_COMPILE
from tests.table.looks import IN_A_CHAT_APP, check_looks
from tests.table.moments import returning_with_twenty, run_clock_until, stop_clock

SHIPPED = read_collection()
FINISHED = random_match(3, rounds=1)
PATIENCE = 1000 * A_FIRST_COMPILE


def signed_in(server, player, device, path):
    player.page.goto(f"{address(server)}{path}#player={device.link()}")
    player["sign-in"].tap()
    return player


def make_move(player, view, action):
    event = view.check(action)
    player.pick(*event.cards)
    player["play" if event.cards else "pass"].tap()


@pytest.mark.parametrize(("locale", "exact"), [("en", True), ("zh-CN", False)])
def test_a_wrong_move_is_shown_to_lose_and_a_right_one_is_counted(server, phone, locale, exact):
    puzzle = next(each for each in SHIPPED.puzzles if each.exact == exact)
    player = phone(locale=locale)
    player.page.goto(f"{address(server)}?puzzle={puzzle.id}")
    expect(player["question"]).to_be_visible()
    question = player["question"].inner_text()
    check_looks(player, "a puzzle")
    make_move(player, puzzle.view, max(puzzle.costs, key=puzzle.costs.get))
    expect(player["line"]).to_be_visible()
    expect(player["harm"]).to_be_visible()
    expect(player["reason"]).to_be_hidden()
    if exact:
        assert "first" not in question and "before" in question
    check_looks(player, "a wrong move")
    player["again"].tap()
    make_move(player, puzzle.view, puzzle.solutions[-1])
    expect(player["reason"]).to_be_visible()
    player["next"].tap()
    expect(player.page).not_to_have_url(re.compile(puzzle.id))
    player.page.goto(f"{address(server)}?practice")
    expect(player[f"level-{puzzle.level}"]).to_contain_text(re.compile(r"\D1 (of|/) "))
    check_looks(player, "practice")


def test_the_course_counts_only_what_is_found_unaided_and_follows_to_a_new_phone(server, phone):
    first, second = SHIPPED.lessons[:2]
    player = phone().start(server)
    released = " ".join(each.id for each in SHIPPED.puzzles if each.level == 1)
    player.page.evaluate("ids => localStorage['blackace.puzzles-done'] = ids", released)
    player["practice"].tap()
    player["course"].tap()
    expect(player.page.locator("h1")).to_have_text("Lesson 1 of 8")
    make_move(player, first.view, first.compared(first.solutions[0])[1])
    player["reveal"].tap()
    expect(player["solution"].locator(".card, .no-play").first).to_be_visible()
    player["again"].tap()
    make_move(player, first.view, first.solutions[0])
    expect(player["comes-back"]).to_contain_text("comes back in 3 days")
    player["next"].tap()
    expect(player.page.locator("h1")).to_have_text("Lesson 2 of 8")
    make_move(player, second.view, second.solutions[0])
    expect(player["reason"]).to_be_visible()
    player.page.wait_for_function("() => !localStorage['blackace.puzzles-done']")

    key = next(c["value"] for c in player.page.context.cookies() if "blackace_key" in c["name"])
    new = signed_in(server, phone(), Device(server, key=key), "?practice")
    expect(new["level-1"]).to_contain_text("110 of 110 done")
    expect(new["course"]).to_contain_text("1 of 8")
    expect(new["course"]).to_have_attribute("href", f"?puzzle={SHIPPED.lessons[2].id}")


def test_a_puzzles_play_to_beat_is_in_sight_on_a_short_phone(server, phone):
    player = phone(size=IN_A_CHAT_APP)
    for exact in (True, False):
        following = [each for each in SHIPPED.puzzles if each.exact == exact and each.view.standing]
        fullest = max(following, key=lambda each: (len(each.view.hand) > 9, sum(each.view.counts)))
        player.page.goto(f"{address(server)}?puzzle={fullest.id}")
        cards = player.page.locator(".lane-move:not(.lane-beaten) .fan")
        expect(cards).to_be_in_viewport(ratio=1)


def test_a_puzzle_is_answered_by_keyboard(server, phone):
    puzzle = next(each for each in SHIPPED.puzzles if [*map(str, each.solutions)] == ["play 3"])
    player = phone()
    player.page.goto(f"{address(server)}?puzzle={puzzle.id}")
    player["question"].wait_for()
    player.page.keyboard.type("3\n", delay=50)
    expect(player["reason"]).to_contain_text(re.compile("playing the 3", re.I))


def test_practice_leads_to_the_days_puzzle_the_quiz_and_the_guide(server, phone):
    player = phone().start(server)
    player["learn"].tap()
    player["skip"].tap()
    player["practice"].tap()
    player["today"].tap()
    expect(player.page.locator("h1")).to_have_text("Today's puzzle")
    player.page.go_back()
    player["quiz"].tap()
    player["answer-0"].wait_for()
    check_looks(player, "a quiz")
    player["answer-0"].tap()
    expect(player["verdict"]).to_contain_text(re.compile(r"of 100.*the coach says.*It was"))
    expect(player["clue"].first.locator("p")).to_have_count(2)
    check_looks(player, "a quiz's verdict")
    player.page.go_back()
    player["learn"].tap()
    expect(player["tip"]).to_contain_text("Four cards make a straight")


def test_progress_is_plotted_or_said_to_need_more_rounds(server, phone):
    player = phone(may_fail=True)
    player.page.goto(f"{address(server)}?practice=progress")
    expect(player["too-few"]).to_be_visible()
    signed_in(server, player, learner_with_reviews(server, rounds=45), "?practice=progress")
    expect(player["habit"]).to_contain_text("Passing when you should beat it")
    for role in ("holder", "pair"):
        expect(player[role].locator("polyline")).to_have_count(3)
    expect(player["trend"]).to_contain_text(re.compile("Higher up is better.*getting better"))
    heights = (
        player["trend"].locator(".measured").evaluate_all("all => all.map(c => c.cy.baseVal.value)")
    )
    assert heights[-1] < heights[0] and player["trend"].locator("g .range").count() == len(heights)
    check_looks(player, "progress")


def reviewed(server, phone):
    code, (me, *others) = owners_of(server, FINISHED)
    player = signed_in(server, phone(), me, f"?table={code}")
    player["review"].tap()
    expect(player["summary"]).to_be_visible(timeout=PATIENCE)
    review = me.sit(code, review={}).ask("review", "review")
    return player, [each.sit(code) for each in others], review


def test_trying_again_keeps_the_seat_keeps_its_verdict_and_calls_back(server, phone):
    player, others, review = reviewed(server, phone)
    worst = next(each for each in review["decisions"] if each["action"] == review["costliest"][0])
    player["retry-0"].tap()
    player["way-back"].wait_for()
    player.page.wait_for_load_state("networkidle")
    make_move(player, FINISHED.current.moments()[worst["action"] - 1].view(0), worst["best"])
    expect(player["retry-verdict"]).to_contain_text(re.compile(r"better than before\. \w+"))
    player.page.reload()
    expect(player["retry-verdict"]).to_be_visible()
    player.page.wait_for_load_state("networkidle")
    assert [other.do("ready")["seats"][0]["online"] for other in others] == [True, True]
    player["return-prompt"].tap()
    expect(player["next"]).to_be_visible()

    player.page.goto(f"{address(server)}?practice=mistakes")
    left = sum(each["mistake"] for each in review["decisions"]) - 1
    expect(player.page.locator("h1")).to_have_text(f"My mistakes · {left} to mend")
    expect(player["lane-1"]).to_contain_text("East")
    check_looks(player, "a mistake")


def test_stepping_moves_no_button_and_a_reload_keeps_the_move(server, phone):
    player, _, _ = reviewed(server, phone)
    player["step-on"].evaluate("button => button.scrollIntoView()")
    places = set()
    for _ in range(30):
        player["step-on"].tap()
        buttons = player.page.locator("[data-test=step-on], [data-test=try-again]")
        places.add(
            tuple(buttons.evaluate_all("all => all.map(b => b.getBoundingClientRect().top)"))
        )
    assert len(places) == 1
    expect(player.page).to_have_url(re.compile("review=1-1-31"))
    player.page.reload()
    expect(player["place"]).to_contain_text("Move 31 of")


def test_a_round_plays_itself_through_until_a_step_is_chosen(server, phone):
    player = phone().sit(server, server.stage(FINISHED))
    player["review"].tap()
    expect(player["run"]).to_be_visible()
    expect(player.page.locator(".tap-shield")).to_have_count(0)
    stop_clock(player)
    player["run"].tap()
    run_clock_until(player, lambda: player["step"].input_value() != "0")
    expect(player["step"]).to_have_value("1")
    player["step"].fill("5")
    expect(player["run"]).to_have_accessible_name("Play through the round")
    player.page.clock.run_for(3000)
    expect(player["step"]).to_have_value("5")


def test_a_running_clock_calls_a_reviewer_back_from_among_bots(server, phone):
    table = server.stage(FINISHED.deal(Random(1)), bots=("casual",) * 2, timer=600)
    player = phone().sit(server, table)
    player.shows(my_turn=True)
    player["menu"].tap()
    player["review-earlier"].tap()
    expect(player["return-prompt"]).to_have_text("It is your turn at the table")


def test_a_bots_moves_are_not_called_the_players_mistakes(server, phone):
    player = phone().sit(server, server.stage(FINISHED, made_by=MadeBy.TIMER))
    player["review"].tap()
    expect(player["summary"]).to_be_visible(timeout=PATIENCE)
    expect(player["mistake"]).to_have_count(0)
    first = next(n for n, event in enumerate(FINISHED.current.decisions) if event.seat == 0)
    player["step"].fill(str(first))
    expect(player["commentary"]).to_contain_text("Time ran out, so a bot made this move")
    player["why"].tap()
    expect(player["why-move"]).to_contain_text("The coach, to North")
    player["try-again"].tap()
    player["way-back"].wait_for()
    player["menu"].tap()
    player["autoplay"].tap()
    player["review"].tap()
    expect(player.page.locator("h1")).to_have_text("Practice review")


def test_a_costly_return_is_called_a_return(server, phone):
    match, strong = returning_with_twenty(), load_bot("strong")
    match = match.act(0, match.current.view(0).legal_actions()[-1])
    while (seat := match.current.turn) is not None:
        match = match.act(seat, strong(match.current.view(seat), Random(0)))
    player = phone().sit(server, server.stage(match))
    player["review"].tap()
    told = player["mistake"].filter(has_text="The return")
    expect(told).to_contain_text(re.compile("You gave back.*Better to give"), timeout=PATIENCE)


def test_after_a_drawn_first_round_the_guide_acts_tribute_out(server, phone):
    table = server.stage(drawn_guided_match(), bots=("casual",) * 2, guided=True)
    player = phone().sit(server, table)
    player["give-As"].tap()
    expect(player["lesson-done"]).to_have_count(0)
    player["give-3d"].tap()
    expect(player["lesson"]).to_contain_text("You give back the 3♦")
    check_looks(player, "the lesson on tribute")
    player["lesson-done"].tap()
    expect(player["tip"]).to_contain_text("No tribute after a draw")


def drawn_guided_match():
    for seed in count():
        match, rng = Match().deal(DEALS[0]), Random(seed)
        while (seat := match.current.turn) is not None:
            match = match.act(seat, load_bot("random")(match.current.view(seat), rng))
        if match.current.outcome.result == "draw":
            return match.deal(DEALS[1])
    raise AssertionError


def test_the_practice_menu_opens_the_tips_on_strategy(server, phone):
    player = phone(locale="zh-CN")
    player.page.goto(f"{address(server)}?practice")
    player["strategy"].tap()
    expect(player.page.get_by_role("heading", name="赢不了就保平")).to_be_visible()
    check_looks(player, "the strategy")
