import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

from blackace.rules.deal import Deal
from blackace.server.daily import par, seating
from blackace.server.daily.days import draw_deals
from harness.daily import first_hint, play, points_in, server_day, sit
from harness.embedded import EmbeddedServer
from harness.players import Device
from harness.seats import http, is_my_turn_or_over

DAY = 24 * 3600


def my_day(device, day=None):
    return device.ok("GET", f"daily?day={day or server_day(device.server)}")


def test_a_day_is_six_matches_of_one_round_scored_against_par(embedded):
    ann, day = Device(embedded, "Ann"), server_day(embedded)
    nothing = {"day": day, "deals": 6, "played": 0, "points": 0, "par": 0}
    assert nothing.items() <= my_day(ann).items()
    given, seat = ann.ok("POST", "daily/tables", day=day), sit(ann)
    assert (seat.code, seat.token, seat.state["seat"]) == (given["table"], given["token"], 0)
    assert [each["bot"] for each in seat.state["seats"]] == [None, "strong", "strong"]
    assert nothing.items() <= my_day(ann).items()

    ends = play(seat, 2)
    seat.do("ready")
    assert (my_day(ann)["played"], my_day(ann)["points"]) == (2, sum(points_in(ends)))
    ends += play(seat, 4)
    assert [(e["match"], e["round"], e["match_over"]) for e in ends] == [
        (number, 1, True) for number in range(1, 7)
    ]
    assert [each["reveal"]["black_ace"] for each in ends] == [0, 1, 0, 0, 2, 0]
    assert seat.refused("ready") == "daily_done" and sit(ann).state["match"] == 6

    mine, deals = my_day(ann), [seat.ask("replay", "replay", match=n, round=1) for n in range(1, 7)]
    pars = [
        par.par_of(Deal(each["steps"][0]["hands"], each["opening"][0]["cards"][0]))
        for each in deals
    ]
    assert (mine["played"], mine["points"], mine["par"]) == (6, sum(points_in(ends)), sum(pars))
    (tomorrow,) = play(sit(ann, server_day(embedded, 1)))
    assert tomorrow["reveal"]["hands"] != ends[0]["reveal"]["hands"] and my_day(ann) == mine


def test_everyone_gets_the_same_cards_back_at_any_server_and_after_a_restart(
    database, a_real_first_deal
):
    with EmbeddedServer(database) as one:
        day, ann, bo = server_day(one), Device(one, "Ann"), Device(one, "Bo")
        with ThreadPoolExecutor(4) as pool:
            asked = pool.map(lambda who: who.ok("POST", "daily/tables", day=day), [ann, bo] * 2)
            assert len({each["table"] for each in asked}) == 2
        anns, paused = play(sit(ann), 2), sit(bo)
        paused.until(is_my_turn_or_over)
        paused.act(first_hint(paused))
        scored = my_day(ann)
        if not database.startswith("sqlite"):
            with EmbeddedServer(database) as other:
                assert play(sit(Device(other, "Cai")))[0]["view"] == anns[0]["view"]
    with EmbeddedServer(database) as later:
        ann.server = bo.server = later
        assert [each["view"] for each in play(sit(bo), 2)] == [each["view"] for each in anns]
        assert my_day(ann) == scored and my_day(bo)["par"] == scored["par"]


def test_the_bots_begin_on_time_when_a_second_tap_reaches_the_new_table_first(
    database, a_real_first_deal, monkeypatch
):
    with EmbeddedServer(database) as server:
        ann, store = Device(server), server.services.store
        append, seats = store.append, []

        async def answered_after_a_second_tap(*step):
            monkeypatch.setattr(store, "append", append)
            is_stored = await append(*step)
            seats.append(await asyncio.to_thread(sit, ann))
            return is_stored

        monkeypatch.setattr(store, "append", answered_after_a_second_tap)
        assert sit(ann).code == seats[0].code
        # The clock stands still, so a move that was left to another server would never come.
        assert seats[0].until(is_my_turn_or_over)["version"] > 1


def test_nobody_plays_the_seat_for_its_player_and_nothing_can_be_changed(
    embedded, a_real_first_deal
):
    ann = Device(embedded, "Ann")
    seat = sit(ann)
    version = seat.until(is_my_turn_or_over)["version"]
    embedded.clock.advance(DAY / 2)
    assert seat.state["may"] == [] and seat.state["hand_over_after"] == [None] * 3
    assert seat.refused("advice") == "advice_not_allowed"
    assert seat.refused("hand_over", seat=0) == "seat_is_present"
    assert seat.refused("autoplay", on=True) == seat.refused("end_match") == "daily_table"
    assert seat.refused("stand_up") == "seats_are_fixed"
    assert ann.refused("DELETE", f"me/tables/{seat.code}") == "daily_table"
    seat.socket.close()
    embedded.clock.advance(DAY / 4)
    seat = ann.sit(seat.code)
    assert seat.catch_up()["version"] == version and ann.me["running"]["tables"] == []
    (end,) = play(seat)
    assert {*end["reveal"]["made_by"]} == {"person", "bot"}
    assert seat.refused("settings", settings={"advice": True}) == "daily_table"
    assert seat.refused("hold", on=True) == "daily_table"


def test_the_day_is_a_date_within_a_day_of_the_servers_and_needs_a_player(embedded):
    ann, today = Device(embedded), server_day(embedded)
    for days_later in (-1, 1):
        assert sit(ann, day := server_day(embedded, days_later)).state["daily"]["day"] == day
    wrong = dict.fromkeys((server_day(embedded, -2), server_day(embedded, 2)), "wrong_day")
    wrong |= dict.fromkeys(("", "today", "2027-02-30", "1801353600", None, 0), "malformed")
    for day, code in (wrong | {"0001-01-01": "wrong_day"}).items():
        answers = (
            ann.request("POST", "daily/tables", day=day),
            ann.request("GET", f"daily?day={day}"),
        )
        assert [(each.status_code, each.json()["code"]) for each in answers] == [(422, code)] * 2
    assert http.post(f"{embedded.url}api/daily/tables", json={"day": today}).status_code == 401
    assert http.get(f"{embedded.url}api/daily?day={today}").status_code == 401


def test_a_code_that_is_taken_gives_way_to_the_next(embedded, monkeypatch):
    ann, code_from = Device(embedded), seating.code_from
    taken = ann.create(bots=["casual"] * 2)
    monkeypatch.setattr(seating, "code_from", lambda s: taken if s.endswith(" 0") else code_from(s))
    assert sit(ann).code == sit(ann).code != taken


def test_the_server_plays_on_while_par_is_worked_out(embedded, monkeypatch):
    has_begun, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(par, "par_of", lambda _: has_begun.set() or (may_end.wait(20) and 0.25))
    seat = sit(ann := Device(embedded))
    play(seat)
    with ThreadPoolExecutor(1) as pool:
        asked = pool.submit(my_day, ann)
        assert has_begun.wait(20)
        play(seat)
        assert not asked.done()
        may_end.set()
        assert asked.result()["par"] == 0.25 * asked.result()["played"] > 0


def test_two_deals_in_six_are_as_the_holder_and_any_two():
    rng = Random(0)
    drawn = [[deal.seat_with("As") for deal in draw_deals(rng)] for _ in range(30)]
    assert {each.count(0) for each in drawn} == {2}
    assert all({*holders} == {0, 1, 2} for holders in zip(*drawn, strict=True))
