import pytest
from websockets.exceptions import ConnectionClosed

from harness.builders import random_match
from harness.seats import Seat, download, sit_down
from tests.server.test_playing import NORTH_LEADS


def test_play_for_me_plays_until_the_seat_is_taken_back(server):
    north, east, west = sit_down(server, NORTH_LEADS)
    north.do("autoplay", on=True)
    east.until(lambda state: state["version"] == 2)
    north.do("autoplay", on=False)
    east.act("pass")
    west.catch_up()
    west.act("pass")
    assert north.catch_up()["view"]["turn"] == 0
    assert north.act()["version"] == 5


def test_an_absent_player_never_blocks_a_turn_or_the_next_round(server):
    north, east, _ = sit_down(server, NORTH_LEADS)
    north.socket.close()
    east.until(lambda state: not state["seats"][0]["online"])
    east.send("hand_over", seat=0)
    assert east.expect("notice") == {"type": "notice", "code": "handed_over", "seat": 0}
    assert east.until(lambda state: state["version"] == 2)["seats"][0]["autoplay"]

    north, east, west = sit_down(server, random_match(5, rounds=1))
    north.do("ready")
    east.do("ready")
    west.socket.close()
    north.until(lambda state: not state["seats"][2]["online"])
    assert north.do("hand_over", seat=2)["round"] == 2


def test_bots_alone_do_not_deal_another_round(server):
    (north,) = sit_down(server, NORTH_LEADS, bots=("casual", "casual"))
    north.do("autoplay", on=True)
    north.until(lambda state: "reveal" in state)
    assert north.catch_up()["round"] == 1
    assert north.do("ready")["round"] == 2


def test_a_new_link_replaces_the_old_one_and_the_whole_table_is_told(server):
    north, east, west = sit_down(server, NORTH_LEADS)
    hand = west.state["view"]["hand"]
    west.socket.close()
    north.until(lambda state: not state["seats"][2]["online"])
    token = north.ask("new_link", "link", seat=2)["token"]

    assert east.expect("notice") == {"type": "notice", "code": "new_link", "seat": 2}
    assert east.state["seats"][2]["new_links"] == 1 and token not in str(east.heard)
    assert Seat(server, north.code, token).state["view"]["hand"] == hand
    assert download(server, north.code, west.token).status_code == 401
    with pytest.raises((AssertionError, ConnectionClosed), match="wrong_token"):
        Seat(server, north.code, west.token)
