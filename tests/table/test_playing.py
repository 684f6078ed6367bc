import pytest
from playwright.sync_api import expect

import blackace
from blackace import Match
from harness.builders import deal_with
from harness.chromium import HOST
from harness.phone import DESKTOP, address, on_turn
from harness.server import Server
from tests.table.moments import FOLLOWING, LEADING, round_over


def test_one_tap_deals_a_game_against_bots(server, phone):
    player = phone()
    player.page.goto(address(server))
    assert player.page.evaluate("isSecureContext") is False
    player["play-bots"].tap()
    expect(player["hand"].locator("[data-card]")).to_have_count(18)


@pytest.mark.timeout(900)  # The deals are random, and a draw or resistance means another round.
def test_three_phones_meet_by_one_link_and_play_through_tribute_and_a_return(phone):
    with Server("--public-url", f"http://{HOST}") as server:
        host, east, west = phones = [phone(), phone(locale="zh-CN"), phone()]
        host.page.goto(address(server))
        host["name"].fill("Grandma")
        host["play-friends"].tap()
        link = host["invite-link"].input_value()
        assert link == f"http://{HOST}/?table={host['code'].inner_text()}"

        east.page.goto(link.replace(HOST, f"{HOST}:{server.port}"))
        east["name"].fill("小明")
        east["join"].tap()
        expect(host["seat-1"]).to_contain_text("小明")
        west.page.goto(address(server))
        west["name"].fill("Uncle")
        west["join-code"].fill(host["code"].inner_text().lower())
        west["join"].tap()
        for each in phones:
            each.shows(screen="table", version=1)

        while host.fact("phase") != "return":
            while mover := on_turn(phones):
                mover.take_turn()
            ended = int(host.fact("version"))
            for each in phones:
                each["next"].tap()
            host.shows(version=ended + 1)
        expect(host["opening"]).to_contain_text("as tribute")
        expect(east["opening"]).to_contain_text("进粮")
        while (mover := on_turn(phones)).fact("phase") == "return":
            mover.take_turn()
        assert [len(each.cards()) for each in phones] == [18, 18, 18]


def test_a_whole_round_by_keyboard(server, phone):
    player = phone(size=DESKTOP).sit(server, server.stage(LEADING, bots=("greedy", "greedy")))
    keys, body = player.page.keyboard, player.page.locator("body")
    keys.type("3344")
    expect(player["play"]).to_contain_text("sisters")
    while player.fact("phase") != "over":
        version = player.fact("version")
        if not player.selection:
            keys.press("h")
        keys.press("Enter" if player.selection else "Space")
        expect(body).not_to_have_attribute("data-version", version)
        player.page.wait_for_selector("body[data-my-turn=true], body[data-phase=over]")
    expect(player["next"]).to_be_focused()
    keys.press("Enter")
    expect(player.page.locator("h1")).to_contain_text("Round 2")


def test_the_button_names_the_selection_or_says_why_not(server, phone):
    player = phone().sit(server, server.stage(LEADING))
    player.pick("3c", "4c", "5c")
    expect(player["play"]).to_contain_text("A straight needs four cards")
    player.pick("5c", "3d", "4d")
    expect(player["play"]).to_have_text("Play sisters 33 44")

    player = phone().sit(server, server.stage(FOLLOWING))
    player.pick("B", "R")
    expect(player["play"]).to_contain_text("Both jokers are only a pair here")


def test_hint_cycles_through_the_plays_that_would_do(server, phone):
    player = phone().sit(server, server.stage(FOLLOWING))
    legal = [play.ranks for play in FOLLOWING.current.view(0).legal_plays()]
    offered = []
    for _ in range(len(legal) + 1):
        player["hint"].tap()
        offered.append("".join(card[0] for card in player.selection))
    assert sorted(offered[:-1]) == sorted(legal) and offered[-1] == offered[0]


def test_a_swipe_picks_cards_and_an_early_selection_survives_updates(server, phone):
    table = server.stage(LEADING)
    north, west = phone().sit(server, table), phone().sit(server, table, 2)
    wanted = west.cards()[:3]
    for at, card in enumerate(wanted):
        box = west.card(card).bounding_box()
        west.page.mouse.move(box["x"] + 10, box["y"] + 20)
        if at == 0:
            west.page.mouse.down()
    west.page.mouse.up()
    north.take_turn()
    west.shows(version=2)
    assert west.selection == sorted(wanted)
    expect(west["announcer"]).to_contain_text("North played")


def test_a_double_tap_plays_once(server, phone):
    player = phone().sit(server, server.stage(LEADING, bots=("greedy", "greedy")))
    player.pick("R")
    player["play"].dblclick()
    player.page.wait_for_selector("body[data-my-turn=true]:not([data-version='1'])")
    assert len(player.cards()) == 17


def test_the_secret_can_be_hidden_and_playing_the_ace_shows_it(server, phone):
    table = server.stage(LEADING)
    holder, other = phone().sit(server, table), phone().sit(server, table, 1)
    expect(holder["sides"]).to_contain_text("You hold the black ace")
    expect(other["sides"]).to_contain_text("One of these two is your partner")
    for each in (holder, other):
        each["sides"].tap()
    assert holder["sides"].inner_html() == other["sides"].inner_html()
    other["sides"].tap()

    holder.pick("As")
    expect(holder["ace-warning"]).to_be_visible()
    holder["play"].tap()
    expect(other["sides"]).to_contain_text("North plays alone; West is your partner")
    expect(other["announcer"]).to_contain_text("North showed the black ace")


def test_a_seat_with_one_card_is_called_out_and_a_pass_is_always_the_same_word(server, phone):
    deal = deal_with("33 44 55 66 77 88 99 TT J 2c", face_up="2c")
    match = Match().deal(deal).act(0, "play 33445566778899TT").act(1, "pass")
    watcher = phone(locale="zh-CN").sit(server, server.stage(match), 2)
    expect(watcher["seat-0"]).to_contain_text("报双")
    expect(watcher.page.locator(".spot .passed")).to_have_text("不要")


def test_a_match_ends_with_standings_a_record_and_another_match(server, phone):
    player = phone().sit(server, server.stage(round_over(), bots=("casual",) * 2, rounds=1))
    player["share"].tap()
    with player.page.expect_download() as download:
        player["download-result"].tap()
    assert blackace.load_record(download.value.path()).match == round_over()
    player.page.keyboard.press("Escape")
    expect(player["next"]).to_have_text("Play again")
    player["next"].tap()
    player.shows(phase="play")
    assert len(player.cards()) == 18


def test_chat_reaches_each_player_in_their_own_language(server, phone):
    table = server.stage(LEADING)
    north, east = phone().sit(server, table), phone(locale="zh-CN").sit(server, table, 1)
    north["chat"].tap()
    north["phrase-thanks"].tap()
    expect(east["bubble"]).to_contain_text("谢")


def test_names_stay_text(server, phone):
    names = ("North", "<img src=x onerror=alert(1)>", "{name}$&" + "W" * 32)
    player = phone().sit(server, server.stage(round_over(), names))
    expect(player["result"]).to_contain_text("<img src=x")
    assert player.page.locator("img").count() == 0
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
