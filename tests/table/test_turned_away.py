"""What a player sees when the host, or a limit, keeps them from a table."""

import pytest
from playwright.sync_api import expect

from harness.phone import address
from harness.server import Server, Staged
from tests.table.moments import LEADING


@pytest.fixture(scope="module")
def server():
    with Server("--limit", "sockets=1", "--limit", "guesses=1", "--limit", "messages=1") as running:
        yield running


@pytest.fixture
def visitor(phone):
    """Makes phones that seem to come through a proxy, so that the limits count them."""
    return lambda host, **options: phone(
        extra_http_headers={"X-Forwarded-For": host}, may_fail=True, **options
    )


def open_link(player, server, table, token=None):
    player.page.goto(f"{address(server)}?table={table.code}" + (f"#token={token}" if token else ""))


def stored_token(player, table):
    return player.page.evaluate(f"localStorage.getItem('blackace.token.{table.code}')")


def test_a_closed_table_says_so_wherever_it_is_met(server, visitor, run):
    table = server.stage(LEADING)
    player, friend = visitor("203.0.113.1").sit(server, table), visitor("203.0.113.2")
    assert run("close", table.code, "--database", server.database).returncode == 0
    expect(player["message"]).to_contain_text("host has closed this table")
    player.page.reload()
    open_link(friend, server, table)
    for each in (player, friend):
        expect(each["message"]).to_contain_text("host has closed this table")
        assert each["toast"].count() == each["retry"].count() == 0

    player.page.goto(address(server))
    player.shows(screen="start")
    expect(player["learn"]).to_be_visible()
    assert player["resume"].count() == 0


def test_a_table_that_the_server_lacks_does_not_cost_the_token(server, phone):
    table, player = Staged("AAAAAA", ["kept-for-later"]), phone()
    open_link(player, server, table, table.tokens[0])
    expect(player["message"]).to_contain_text("no such table")
    assert stored_token(player, table) == table.tokens[0]


def test_a_limit_on_sockets_is_told_once_and_waited_out(server, visitor):
    table = server.stage(LEADING)
    first, second = visitor("203.0.113.3").sit(server, table), visitor("203.0.113.3", locale="zh")
    open_link(second, server, table, table.tokens[1])
    expect(second["offline"]).to_contain_text("请先关掉")
    assert second["toast"].count() == 0 and second["give-up"].count() == 1
    first.page.close()
    second.shows(screen="table")
    expect(second["offline"]).to_be_hidden()


def test_past_the_guesses_a_link_says_why_and_stops_trying(server, visitor):
    table, player = server.stage(LEADING), visitor("203.0.113.4")
    open_link(player, server, Staged("AAAAAA", []))
    expect(player["message"]).to_contain_text("no such table")
    for token in ("not-the-right-one", None):
        player.page.evaluate("localStorage.clear()")
        open_link(player, server, table, token)
        expect(player["message"]).to_contain_text("too many wrong codes")
        assert player["toast"].count() == player["offline"].count() == 0


def test_picking_cards_faster_than_the_limit_is_no_error(server, visitor):
    player = visitor("203.0.113.5")
    with player.page.expect_websocket() as opened:
        player.sit(server, server.stage(LEADING))
    with opened.value.expect_event("framereceived", lambda text: "too_many_messages" in text):
        player.pick("3c", "3d", "4c", "4d", "5c", "9c", "3c", "3d")
    player.page.evaluate("new Promise(done => requestAnimationFrame(done))")
    assert player["toast"].count() == 0
