import json

import blackace
from harness.players import Device
from harness.rooms import Family, next_round, play_round
from harness.seats import Seat, download, http


def test_a_shared_round_replays_and_can_be_tried_without_giving_its_table_away(server, run):
    family = Family(server, size=4)
    *three, dee = family.people
    seats, stranger = family.seats(*three), Device(server, "Stranger")
    table = seats[0].code
    sharing = f"tables/{table}/shares"
    assert three[1].refused("POST", sharing) == "round_in_play"
    play_round(seats)
    next_round(seats)
    play_round(seats)
    assert stranger.refused("POST", sharing) == "members_only"
    shared = three[1].ok("POST", sharing, round=2)
    dee.ok("POST", f"{family.path}/members")
    assert dee.ok("POST", sharing, match=1, round=2, seat=1) == shared
    assert shared["invite"]["url"].endswith(f"/?round={shared['share']}")

    link = f"{server.url}api/shares/{shared['share']}"
    replay = http.get(link).json()
    played = blackace.parse_record(download(server, table, seats[0].token).text).match.rounds[1]
    assert replay["steps"][0]["hands"] == [[*hand] for hand in played.moments()[0].hands]
    assert [each["name"] for each in replay["reveal"]["players"]] == ["Ann", "Bo", "Cai"]

    tried = http.post(f"{link}/tables", json={"name": "Anyone"}).json()
    learner = Seat(server, tried["table"], tried["token"])
    assert (tried["seat"], [bool(each["bot"]) for each in learner.state["seats"]]) == (
        1,
        [True, False, True],
    )
    learner.play_out()
    assert learner.ask("replay", "replay")["steps"][0]["hands"] == replay["steps"][0]["hands"]
    again = learner.ask("try_again", "practice", action=1)
    told = json.dumps(
        [shared, replay, learner.heard, Seat(server, again["table"], again["token"]).heard]
    )
    for secret in (table, family.room, family.page()["id"], *(each.token for each in seats)):
        assert secret not in told

    three[0].ok("DELETE", "me")
    assert "Ann" not in http.get(link).text
    run("close", table, "--database", server.database)
    seats[1].until_closed()
    assert http.get(link).json()["code"] == "unknown_share"
