"""Rooms, watching and quick match, apart from what `test_evening.py` goes through."""

from playwright.sync_api import expect

from harness.phone import address
from harness.players import three_at_a_table
from harness.rooms import Family
from harness.seats import play_out
from tests.table.looks import check_fit_and_words


def test_a_member_follows_a_replaced_link_and_a_removed_one_is_told(server, phone):
    family, member = Family(server, size=1), phone(may_fail=True)
    pinned = f"{address(server)}?room={family.room}"
    member.page.goto(pinned + "。")
    member["sit-down"].tap()
    expect(member["toast"]).to_have_text("Type your name first")
    family.room = family.organiser.ok("POST", f"{family.path}/link")["room"]
    member.page.goto(pinned)
    expect(member.page).to_have_url(f"{address(server)}?room={family.room}")
    stranger = phone(may_fail=True)
    stranger.page.goto(pinned)
    expect(stranger["message"]).to_contain_text("no room with this link")

    member.start(server)["my-room"].tap()
    member["name"].fill("Bo")
    member["sit-down"].tap()
    member.shows(screen="lobby")
    family.ids["Bo"] = family.page()["members"][1]["player"]
    family.change_member("Bo", removed=True)
    expect(member["message"]).to_contain_text("no longer have a seat")


def test_standing_up_during_a_round_leads_to_the_room(server, phone):
    family, member = Family(server, size=2), phone()
    family.seats(*family.people)
    member.page.goto(f"{address(server)}?room={family.room}")
    member["name"].fill("Cai")
    member["sit-down"].tap()
    for step in ("menu", "stand-up", "confirm"):
        member[step].tap()
    member.shows(screen="room")
    assert family.seated() == [["Ann", "Bo", "strong"]]


def test_anyone_with_the_link_watches_a_full_table(server, phone):
    _, seats = three_at_a_table(server)
    watcher = phone().invited(server, seats[0].code)
    watcher["watch"].tap()
    watcher.shows(screen="watching")
    watcher.page.reload()
    watcher.shows(screen="watching")
    play_out(seats)
    expect(watcher["result"]).to_contain_text("The round is over")
    check_fit_and_words(watcher, "a watcher's result")


def test_quick_match_counts_who_is_waiting_and_then_offers_bots(server, phone):
    first, second = phone().start(server), phone()
    first.page.clock.install()
    first["quick-match"].dblclick()
    expect(first["waiting"]).to_have_text("Only you are waiting just now")
    expect(first["fill-with-bots"]).to_be_hidden()
    expect(second.start(server)["quick-match"]).to_contain_text("1 waiting")
    second["quick-match"].tap()
    expect(first["waiting"]).to_contain_text("2 people")
    check_fit_and_words(first, "waiting for strangers")
    first.page.clock.fast_forward(8000)
    first["fill-with-bots"].tap()
    second.shows(screen="table")
    expect(second.page.locator(".score", has_text="Casual")).to_have_count(1)
    for step in ("menu", "stand-up", "confirm"):
        second[step].tap()
    second.shows(screen="start")
    expect(first.page.locator(".score", has_text="Strong")).to_have_count(1)
