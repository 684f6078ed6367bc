import asyncio
import sqlite3
import threading
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import blackace
from blackace import Refusal
from blackace.bots.baselines import greedy_bot
from blackace.server import requests, thinking
from blackace.server.assets import load_assets
from blackace.server.client import Client, Close
from blackace.server.hall import IDLE_SECONDS, UNDEALT_SECONDS, Hall
from blackace.server.live import Services
from blackace.server.room import Player, Settings
from blackace.server.site import Site
from blackace.server.store.database import CannotOpen, open_database, sqlite_url
from blackace.server.store.log import Store
from blackace.server.store.schema import REVISION, metadata
from tests.server.seats import Seat, download
from tests.table.harness import Server


@asynccontextmanager
async def hall_on(file, bot_pause=0):
    store = Store(open_database(sqlite_url(file)))
    hall = Hall(Services(store, Site(load_assets(), "127.0.0.1", 0), bot_pause))
    yield hall
    hall.close()
    await store.close()


async def full_table(hall):
    code = await hall.create(Player("North"), (), Settings())
    async with hall.visit(code) as table:
        for name in ("East", "West"):
            await table.change(lambda s, now, name=name: requests.join(s, now, Player(name)))
    return table


def next_move(state, now):
    action = str(greedy_bot(state.round.view(state.turn), Random(0)))
    return requests.act(state, now, state.turn, state.version, action)


def test_the_migrations_build_todays_schema_with_durable_settings(tmp_path):
    with open_database(sqlite_url(tmp_path / "新 folder" / "a.sqlite")).connect() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('99')",
            "newer release",
        ),
        ("CREATE TABLE recipes (name)", "another program"),
        (None, "not a database"),
    ],
)
def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path, run, script, cause):
    file = tmp_path / "a.sqlite"
    if script:
        with closing(sqlite3.connect(file)) as database:
            database.executescript(script)
    else:
        file.write_text("a letter\n" * 100)
    before = file.read_bytes()
    done = run("serve", "--host", "127.0.0.1", "--port", 0, "--database", sqlite_url(file))
    assert done.returncode == 1 and cause in done.stderr
    assert file.read_bytes() == before


@pytest.mark.parametrize("url", ["a.sqlite", "sqlite://", "sqlite://a.sqlite", "mysql://a/b"])
def test_a_url_that_would_keep_nothing_is_refused(url):
    with pytest.raises(CannotOpen, match="sqlite:///FILE"):
        open_database(url)


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).parent.glob("databases/*.sql")), ids=lambda dump: dump.stem
)
def test_a_database_of_each_released_schema_plays_on(dump):
    text = dump.read_text()
    code, token, version = text.splitlines()[0].removeprefix("-- ").split()
    server = Server()
    with closing(sqlite3.connect(server.file)) as database:
        database.executescript(text)
    with server:
        seat = Seat(server, code, token)
        assert (seat.state["version"], seat.state["round"]) == (int(version), 2)
        scores = seat.play_out()["scores"]
        match = blackace.parse_record(download(server, code, token).text).match
        assert (len(match.rounds), list(match.scores)) == (2, scores)


def test_idle_tables_leave_memory_and_only_the_undealt_expire(tmp_path):
    async def scenario():
        async with hall_on(tmp_path / "a.sqlite") as hall:
            dealt = await full_table(hall)
            undealt = await hall.create(Player("North"), (), Settings())
            watched = await hall.create(Player("North"), (), Settings())
            async with hall.visit(watched):
                await hall.sweep(time.time() + IDLE_SECONDS + 1)
                assert hall.tables.keys() == {watched}
                assert (await hall.services.store.load(undealt)).sequence == 1
                await hall.sweep(time.time() + UNDEALT_SECONDS + 1)

            assert (await hall.services.store.load(watched)).sequence == 1
            async with hall.visit(dealt.code) as back:
                assert back is not dealt and back.state == dealt.state
            with pytest.raises(Refusal, match="no table"):
                await hall.services.store.load(undealt)

    asyncio.run(scenario())


def test_a_table_behind_the_store_catches_up_instead_of_overwriting(tmp_path):
    async def scenario():
        async with hall_on(tmp_path / "a.sqlite") as one, hall_on(tmp_path / "a.sqlite") as two:
            ahead = await full_table(one)
            async with two.visit(ahead.code) as behind:
                await ahead.change(next_move)
                other = await full_table(two)
                await asyncio.gather(behind.change(next_move), other.change(next_move))
                assert (behind.state.version, other.state.version) == (3, 2)
                assert await one.services.store.load(ahead.code) == behind.state

    asyncio.run(scenario())


def test_a_client_that_never_reads_is_dropped_and_stalls_nobody(tmp_path):
    async def scenario():
        async with hall_on(tmp_path / "a.sqlite") as hall:
            table = await full_table(hall)
            deaf = Client(0, None)
            table.enter(deaf)
            for _ in range(100):
                table.tell({"type": "chat"})
            await table.change(next_move)
            assert deaf.closing.result() == Close.TOO_SLOW and deaf.outbox.qsize() < 100
            assert table.state.version == 2

    asyncio.run(scenario())


def test_a_thinking_bot_stalls_no_other_table(tmp_path, monkeypatch):
    has_begun, may_answer = threading.Event(), threading.Event()

    def ponderous(view, rng):
        has_begun.set()
        assert may_answer.wait(60)
        return greedy_bot(view, rng)

    monkeypatch.setattr(thinking, "load_bot", lambda name: ponderous)

    async def scenario():
        async with hall_on(tmp_path / "a.sqlite") as hall:
            slow, quick = await full_table(hall), await full_table(hall)
            await slow.change(lambda s, now: requests.autoplay(s, now, s.turn, True))
            await asyncio.to_thread(has_begun.wait)
            await quick.change(next_move)
            assert (slow.state.version, quick.state.version) == (1, 2)
            may_answer.set()
            while slow.state.version == 1:
                await asyncio.sleep(0.01)

    asyncio.run(scenario())
