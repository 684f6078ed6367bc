"""One device with several players, and one player on several devices."""

from playwright.sync_api import expect

from harness.builders import random_match
from harness.phone import address
from harness.players import Device, owners_of
from harness.rooms import Family, next_round, play_round
from harness.seats import Seat
from tests.table.looks import check_looks
from tests.table.moments import LEADING

FINISHED = random_match(3, rounds=1)


def who_played(server, name):
    return owners_of(server, FINISHED, (name, "East", "West"), rounds=1)[1][0]


def tap(player, names):
    for name in names.split():
        player[name].tap()
    return player


def stored(player):
    return player.page.evaluate("({...localStorage})")


def paste(player, text):
    player["join-code"].fill(text)
    player["join"].tap()


def test_a_sign_in_code_is_pasted_at_the_start_until_it_is_replaced_or_ended(server, phone):
    old = phone().signed_in(server, who_played(server, "Grandma").key, "?games")
    first = tap(old, "account save-code")["sign-in-code"].input_value()
    second = tap(old, "done account save-code confirm")["sign-in-code"].input_value()

    new = phone(may_fail=True).start(server)
    new["name"].fill("Typed by mistake")
    paste(new, first)
    expect(new["toast"]).to_contain_text("no longer works")
    paste(new, f"My code: {second}")
    new["sign-in"].tap()
    expect(new["name"]).to_have_value("Grandma")
    tap(new, "play-bots").shows(screen="table")
    assert second.replace("-", "") not in str(stored(new)).replace("-", "")
    old.page.reload()
    expect(old.page.locator("h1")).to_have_text("Grandma")

    tap(old, "account sign-out")
    expect(old.page.locator(".sheet")).to_contain_text("sign-in code ends too")
    expect(tap(old, "confirm account")["save-code"]).to_have_text("Save a sign-in code")
    expect(new.start(server)["name"]).to_have_value("")
    paste(new, second)
    expect(new["toast"]).to_contain_text("no longer works")


def test_both_me_moves_the_finished_games_and_leaves_a_running_seat(server, phone):
    here, there = who_played(server, "Nan"), who_played(server, "Grandma")
    here.create(bots=["casual"] * 2)
    player = phone().signed_in(server, here.key)
    player.page.evaluate("localStorage['blackace.puzzles-done'] = 'solved'")
    paste(player, f"https://old.example/#player={there.link()}")
    expect(player["has-player"]).to_contain_text("Nan already plays here")
    check_looks(player, "switch or join")
    player["both-me"].tap()
    expect(player.page.locator(".sheet")).to_contain_text("of Nan move to Grandma for good")
    assert there.me["rounds"] == 1
    expect(tap(player, "confirm my-games")["totals"]).to_contain_text("2 rounds")
    assert player["resume"].count() == 0 and stored(player)["blackace.puzzles-done"] == "solved"

    tap(player, "account players switch")
    expect(player["totals"]).to_contain_text("0 rounds")
    expect(player["resume"]).to_have_count(1)


def test_nothing_that_is_stored_passes_to_the_next_player_and_it_all_comes_back(server, phone):
    table = server.stage(LEADING, ("Dad", "East", "West"))
    tablet, dad = phone().sit(server, table), Device(server, key=table.key(0))
    tap(tablet, "my-face face-tiger")
    other_tab = tablet.new_tab().invited(server, table.code)
    other_tab.shows(screen="table")
    theirs = {"blackace.puzzles-done": "solved", "blackace.room.LINK": "id"}
    tablet.page.evaluate("theirs => Object.assign(localStorage, theirs)", theirs)
    tablet.start(server)["name"].fill("Not saved")
    tap(tablet, "my-games account players someone-else")["name"].fill("Lily")
    tablet["add-player"].tap()
    expect(tablet.page.locator("h1")).to_have_text("Lily")
    assert not {*theirs, "blackace.face"} & stored(tablet).keys()
    expect(other_tab["message"]).to_have_text("Dad has a seat at this table")
    other_tab.page.close()

    tap(tablet.start(server), "play-bots").shows(screen="table")
    (hers,) = dad.me["tables"]
    seat = dad.ok("GET", f"tables/{hers['table']}")["seats"][hers["seat"]]
    assert (seat["name"], seat["face"]) == ("Lily", None)

    tap(tablet.invited(server, table.code), "switch").shows(screen="table", my_turn=True)
    assert (theirs | {"blackace.face": "tiger"}).items() <= stored(tablet).items()
    assert (dad.me["name"], dad.me["remembered"][0]["name"]) == ("Dad", "Lily")


def test_remembered_players_are_joined_dropped_and_left_alone_by_forget_me(server, phone):
    own, dad = who_played(server, "Lily"), who_played(server, "Dad")
    for linked in (who_played(server, "Uncle"), who_played(server, "Papa"), dad):
        own.ok("POST", "sign-in", token=linked.link())
    tablet = phone(may_fail=True).signed_in(server, own.key)

    def choose(name, action):
        tap(tablet, "players")
        tablet.page.get_by_label(f"More for {name}").tap()
        tap(tablet, f"{action} confirm")

    choose("Papa", "join-player")
    expect(tablet["toast"]).to_contain_text("together now")
    assert dad.me["rounds"] == 2
    choose("Uncle", "drop-player")
    choose("Lily", "drop-player")
    expect(tablet["toast"]).to_contain_text("save a sign-in code first")
    expect(tap(tablet, "cancel players")["switch"]).to_have_text(["Switch to Lily"])
    check_looks(tablet, "the device's players")

    tap(tablet, "close my-games account forget")
    expect(tablet["confirm"]).to_have_text("Forget Dad")
    with tablet.page.expect_request(f"**/api/me?player={dad.me['player']}"):
        tablet["confirm"].tap()
    expect(tablet["name"]).to_have_value("Lily")
    assert own.me["rounds"] == 1 and dad.refused("GET", "me") == "no_player"
    assert "Dad" not in str(stored(tablet))


def test_a_linked_device_does_not_keep_a_forgotten_name(server, phone):
    dad, room = who_played(server, "Dad"), Family(server, size=1).room
    linked = phone()
    # The page's last request as Dad would be refused if it came after he is forgotten.
    with linked.page.expect_response("**/api/daily/days/*"):
        linked.signed_in(server, dad.on_another_device().key)
    expect(linked["name"]).to_have_value("Dad")
    dad.ok("DELETE", "me")
    tap(linked, "play-friends").shows(screen="lobby")
    linked.page.goto(f"{address(server)}?room={room}")
    expect(tap(linked, "i-am-new")["name"]).to_have_value("")
    assert "Dad" not in str(stored(linked))


def test_a_name_typed_in_a_sheet_that_is_closed_changes_nothing(server, phone):
    dad = who_played(server, "Dad")
    player = phone().signed_in(server, dad.key)
    tap(player, "my-games account rename")["name"].fill("Not saved")
    player["close"].tap()
    player.page.get_by_label("Back to the start").tap()
    tap(player, "play-friends").shows(screen="lobby")
    assert dad.me["name"] == "Dad"

    nameless = tap(phone().start(server), "new-room")
    nameless.page.locator(".sheet [data-test=name]").fill("Not saved")
    expect(tap(nameless, "close")["name"]).to_have_value("")


def test_a_bot_games_address_in_another_browser_says_how_to_move_it(server, phone):
    table = server.stage(LEADING, bots=("casual", "casual"))
    new = phone().invited(server, table.code)
    expect(new["how-to-move"]).to_contain_text("Play on another device")
    check_looks(new, "a bot game in another browser")
    link = tap(phone().sit(server, table), "menu personal-link")["seat-link"].input_value()
    tap(new, "have-code")["typed-code"].fill(link)
    tap(new, "use-code sign-in").shows(screen="table", my_turn=True)


def test_a_seat_request_shows_whose_answer_is_missing(server, phone):
    table = server.stage(LEADING)
    north, west = phone().sit(server, table), Seat(server, table.code, table.tokens[2])
    asker = tap(phone().invited(server, table.code), "i-am-1")
    expect(asker["awaiting"]).to_have_text("Waiting for North and West to confirm")
    north["confirm-seat"].tap()
    expect(asker["awaiting"]).to_have_text("Waiting for West to confirm")
    expect(north["awaiting"]).to_have_text("West must still confirm that it is East.")
    assert north["confirm-seat"].count() == 0

    west.do("autoplay", on=True)  # A phone that lies unattended holds nobody up.
    asker.shows(screen="table")
    expect(north["awaiting"]).to_have_count(0)


def test_a_shared_link_is_ended_on_its_page_or_under_my_games(server, phone):
    code, (me, *_) = owners_of(server, random_match(3, rounds=2))
    first, second = (me.ok("POST", f"tables/{code}/shares", round=n)["share"] for n in (1, 2))
    stranger = phone(may_fail=True)
    stranger.page.goto(f"{address(server)}?round={first}")
    expect(stranger["try-hand"]).to_be_visible()
    assert stranger["end-share"].count() == 0

    sharer = phone().signed_in(server, me.key, f"?round={first}")
    tap(sharer, "end-share confirm my-games account shared-links")
    expect(sharer["shared-link"]).to_contain_text("North, round 2")
    check_looks(sharer, "shared links")
    expect(tap(sharer, "end-share confirm")["shares-help"]).to_contain_text("No round")
    for share in (first, second):
        stranger.page.goto(f"{address(server)}?round={share}")
        expect(stranger["message"]).to_contain_text("no longer shared")


def test_the_review_of_a_round_that_another_played_in_ones_seat_is_its_replay(server, phone):
    family = Family(server, size=4)
    seats = family.seats(*family.people[:3])
    play_round(seats)
    family.people[2].ok("DELETE", f"{family.path}/seats")
    seats = [*seats[:2], *family.seats(family.people[3])]
    next_round(seats)
    review = f"?table={seats[0].code}&review=1-1"
    dee = phone().signed_in(server, family.people[3].key, review)
    expect(dee["replay-only"]).to_contain_text("You did not play this round")
    expect(dee["lane-2"]).to_contain_text("Cai")
    assert dee["try-again"].count() == dee["ask-again"].count() == 0
    check_looks(dee, "another's round")
