import json
import subprocess
import sys
from random import Random

import numpy as np
import pytest

import blackace
from blackace import BotError, load_bot
from blackace.bots.registry import load_network
from blackace.coach.judging import judge
from blackace.kernel.views import moves_of
from blackace.lab.arena import play_match
from blackace.models import shipped
from blackace.models.shipped import NEWEST, shipped_file
from blackace.rules.cards import others, ranks_of
from blackace.rules.knowledge import known_holder, unseen_cards
from blackace.rules.legal import plays_in
from harness.builders import ALL_RULES

SHIPPED = shipped_file(NEWEST)
STRONG = load_network("strong")


@pytest.fixture(scope="module")
def views():
    """Each turn with a legal play, in rounds that `strong` did not play itself."""
    rng, found = Random(7), []
    for _ in range(90):
        bots = [load_bot(rng.choice(["casual", "greedy"])) for _ in range(3)]
        for played in play_match(bots, blackace.Rules(), 5, rng, rng).rounds:
            for moment in played.moments()[:-1]:
                view = moment.view(moment.turn)
                if view.legal_plays():
                    found.append(view)
    return found


def strongs_choice(view):
    return ranks_of(load_bot("strong")(view, Random(0)).cards)


def test_it_goes_out_when_that_wins(views):
    cases = [
        (view, strongs_choice(view))
        for view in views
        if any(play.size == len(view.hand) for play in view.legal_plays())
        and (known_holder(view) == view.seat or not all(view.counts))
    ]
    assert len(cases) > 200
    assert [view.hand for view, ranks in cases if len(ranks) < len(view.hand)] == []


def test_it_leads_a_low_single_to_an_opponent_with_one_card_only_for_a_clear_gain(views):
    def faces_one_card(view):
        holder, (left, right) = known_holder(view), others(view.seat)
        after = left if view.counts[left] else right
        return not view.standing and view.counts[after] == 1 and holder in (view.seat, after)

    def is_feeding(view, ranks):
        higher = plays_in(ranks_of(unseen_cards(view)), view.rules, blackace.classify(ranks))
        return len(ranks) == 1 and ranks in "3456789" and higher

    def gains_clearly(view, ranks):
        """A holder who cannot win may let that seat out, and keep the high cards for the draw."""
        points = {
            move: next(o.points for o in judge(STRONG, view, move).options if o.move == move)
            for move in moves_of(view)
        }
        fed = max(each for move, each in points.items() if move.ranks == ranks)
        return all(fed - each > 0.25 for move, each in points.items() if len(move.ranks) > 1)

    cases = [
        (view, strongs_choice(view))
        for view in views
        if faces_one_card(view) and any(play.size > 1 for play in view.legal_plays())
    ]
    assert len(cases) > 30
    feeding = [case for case in cases if is_feeding(*case)]
    assert [(view.hand, ranks) for view, ranks in feeding if not gains_clearly(view, ranks)] == []


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_it_plays_legally_under_every_house_rule(rules):
    bots = [load_bot("strong"), load_bot("random"), load_bot("strong")]
    assert play_match(bots, rules, 8, Random(1), Random(1)).between_rounds


def test_it_needs_numpy_alone():
    program = """
import sys, random, blackace
view = (played := blackace.Match().deal(random.Random(1)).current).view(played.turn)
view.check(blackace.load_bot("strong")(view, random.Random(1)))
print(*sys.modules)"""
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "numpy" in loaded and not {"numba", "torch"} & loaded
    assert SHIPPED.stat().st_size < 5_000_000


def test_the_arena_takes_a_trained_file(run, tmp_path):
    (tmp_path / "mine.npz").write_bytes(SHIPPED.read_bytes())
    done = run("arena", "mine.npz", "strong@2", "--deals", 5, "--json")
    assert json.loads(done.stdout)["points"] == 0


def resaved(**changes):
    def write(path):
        with np.load(SHIPPED) as arrays:
            np.savez(path, **{k: v for k, v in {**arrays, **changes}.items() if v is not None})

    return write


def with_a_flipped_bit(path):
    content = bytearray(SHIPPED.read_bytes())
    content[50_000] ^= 1
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "Cannot read"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(SHIPPED.read_bytes()[:-100]), "damaged"),
        (with_a_flipped_bit, "damaged"),
        (resaved(blackace_network_format=99), "newer format 99"),
        (resaved(blackace_network_format=2), "wrong shape"),
        (resaved(blackace_network_format=0), "not a blackace network"),
        (resaved(blackace_network_format=None), "not a blackace network"),
        (resaved(**{"mix.weight": np.zeros((3, 3))}), "wrong shape"),
        (resaved(**{"score.bias": np.array([np.nan])}), "not numbers"),
        (resaved(**{"score.bias": np.array([{"a": "pickle"}])}), "damaged"),
    ],
    ids=[
        "missing",
        "empty",
        "cut",
        "bit",
        "newer",
        "mislabelled",
        "zero",
        "foreign",
        "shape",
        "nan",
        "pickle",
    ],
)
def test_a_bad_file_gets_a_clear_error(tmp_path, write, cause):
    write(path := tmp_path / "network.npz")
    with pytest.raises(BotError, match=cause):
        blackace.load_trained_bot(path)


@pytest.mark.parametrize("name", [str(SHIPPED), f"expert:{SHIPPED}"])
def test_the_server_side_loader_never_opens_a_file(name):
    with pytest.raises(BotError, match="no bot called"):
        load_bot(name)


def test_every_shipped_file_has_a_name_that_plays():
    assert set(SHIPPED.parent.glob("*.npz")) == set(map(shipped_file, shipped.SHIPPED))
    for name in shipped.SHIPPED:
        assert play_match([load_bot(name)] * 3, blackace.Rules(), 1, Random(1), Random(1)).scores
