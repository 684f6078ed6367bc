import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select

from blackace import Refusal
from blackace.bots.baselines import greedy_bot
from blackace.server.compute import bot_runner
from blackace.server.database import access
from blackace.server.database.engines import DatabaseFault, is_shared, sqlite_url
from blackace.server.database.opening import open_database, opened
from blackace.server.database.schema import REVISION, metadata, steps, tables
from blackace.server.hosting.housekeeping import UNDEALT_SECONDS
from blackace.server.tables.registry import IDLE_SECONDS
from blackace.server.tables.storage import log, upkeep
from blackace.server.tables.storage.appending import Append, write
from blackace.table import commands
from blackace.table.events import RoundDealt, Step, TableOpened
from blackace.table.seating import MOST_ROUNDS, Seating, Settings
from blackace.table.state import TableState
from harness.builders import random_match
from harness.databases import writing
from harness.server import free_port
from tests.server.registries import full_table, housekeeper_of, new_table, next_move, registry_on


def test_the_migrations_build_todays_schema_with_durable_settings(database):
    with opened(database) as engine, engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []
        if not is_shared(engine):
            assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
            assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_postgres_set_to_lose_commits_does_not_lose_ours(postgres):
    careless = postgres.new_database() + "?options=-csynchronous_commit%3Doff"
    with opened(careless) as engine, engine.connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


@pytest.mark.parametrize(("revision", "cause"), [("0999", "newer"), ("1975ea83b712", "another")])
def test_a_database_of_a_later_release_or_another_program_is_refused(database, revision, cause):
    with writing(database) as connection:
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{revision}'")
    with pytest.raises(DatabaseFault, match=cause):
        open_database(database)


def test_a_postgres_that_is_away_is_named_without_its_password(run):
    url = f"postgres://town:s3cret@127.0.0.1:{free_port()}/cards?password=s3cret"
    done = run("serve", "--host", "127.0.0.1", "--port", 0, BLACKACE_DATABASE=url)
    assert done.returncode == 1 and "/cards" in done.stderr and "refused" in done.stderr
    assert "s3cret" not in done.stderr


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


@pytest.mark.parametrize(
    "url", ["a.sqlite", "sqlite://", "sqlite://a.sqlite", "mysql://a/b", "postgresql:///a?port=x"]
)
def test_a_url_that_would_keep_nothing_is_refused(url):
    with pytest.raises(DatabaseFault, match="sqlite:///FILE"):
        open_database(url)


def test_idle_tables_leave_memory_and_only_the_undealt_expire(database):
    async def scenario():
        async with registry_on(database) as registry:
            housekeeper = housekeeper_of(registry)
            dealt = await full_table(registry)
            undealt = await new_table(registry)
            watched = await new_table(registry)
            async with registry.visit(watched):
                registry.services.clock.advance(IDLE_SECONDS + 1)
                await housekeeper.sweep()
                assert registry.tables.keys() == {watched}
                assert (await registry.services.store.load(undealt)).sequence == 1
                registry.services.clock.advance(UNDEALT_SECONDS)
                await housekeeper.sweep()

            assert (await registry.services.store.load(watched)).sequence == 1
            async with registry.visit(dealt.code) as back:
                assert back is not dealt and back.state == dealt.state
            with pytest.raises(Refusal, match="no table"):
                await registry.services.store.load(undealt)

    asyncio.run(scenario())


def test_a_table_behind_the_store_catches_up_instead_of_overwriting(database):
    async def scenario():
        async with registry_on(database) as one, registry_on(database) as two:
            ahead = await full_table(one)
            async with two.visit(ahead.code) as behind:
                await ahead.change(next_move)
                other = await full_table(two)
                await asyncio.gather(behind.change(next_move), other.change(next_move))
                assert (behind.state.version, other.state.version) == (3, 2)
                assert await one.services.store.load(ahead.code) == behind.state

    asyncio.run(scenario())


def test_in_one_batch_only_the_step_that_lost_its_race_is_left_out(database):
    def first(code, due):
        return Append(
            code, TableState(sequence=1, due=due), Step(due, (TableOpened(Settings()),), due)
        )

    codes = [f"T{number:03}" for number in range(400)]
    with writing(database) as connection:
        assert write(connection, [first("T200", 1.0)]) == [True]
        won = write(connection, [first(code, 2.0) for code in codes])
        assert won == [code != "T200" for code in codes]
        due = dict(connection.execute(select(tables.c.code, tables.c.due_at)).all())
        assert due == dict.fromkeys(codes, 2.0) | {"T200": 1.0}
        assert connection.scalar(select(func.count()).select_from(steps)) == len(codes)


def test_of_two_servers_that_make_the_same_step_at_the_same_time_only_one_stores_it(postgres):
    append = Append("TWIN", TableState(sequence=1), Step(1.0, (TableOpened(Settings()),)))
    database = postgres.new_database()
    for is_first in (True, False):
        with writing(database) as connection:
            assert write(connection, [append]) == [is_first]


def test_a_request_that_only_a_stale_copy_would_refuse_is_taken(postgres):
    async def scenario(database):
        async with registry_on(database) as one, registry_on(database) as two:
            ahead = await full_table(one)
            async with two.visit(ahead.code) as behind:
                await ahead.change(next_move)
                (move,) = next_move(ahead.state)
                await behind.change(lambda state: commands.act(state, move.seat, 2, move.action))
                assert behind.state.version == 3

    asyncio.run(scenario(postgres.new_database()))


def test_an_old_table_that_people_have_taken_up_again_is_not_idle(database):
    async def scenario():
        async with registry_on(database) as registry:
            left, resumed = await full_table(registry), await full_table(registry)
            registry.services.clock.advance(1)
            since = registry.services.clock.wall()
            await resumed.change(next_move)
            deleted = await registry.services.store.access.write(
                lambda db: upkeep.delete_if_idle(db, [left.code, resumed.code], since)
            )
            await housekeeper_of(registry).apply_admin_changes()
            assert (deleted, registry.tables.keys()) == (1, {resumed.code})
            with pytest.raises(Refusal, match="no table"):
                await left.change(next_move)

    asyncio.run(scenario())


@pytest.mark.parametrize(("number", "is_over"), [(MOST_ROUNDS - 1, False), (MOST_ROUNDS, True)])
def test_a_match_of_no_set_length_ends_at_the_limit(number, is_over):
    played = random_match(0, rounds=1).current
    dealt = RoundDealt(Seating(), played.deal, 1, number, 1, (0, 0, 0), None)
    state = TableState(dealt=dealt, round=played)
    assert state.match_over == is_over


def test_tables_that_nobody_plays_do_not_fill_the_server(database):
    async def scenario():
        async with registry_on(database) as registry:
            registry.services.capacity.most_tables = 2
            abandoned = await full_table(registry, timer=600)
            looked_at = await new_table(registry)
            registry.services.clock.advance(IDLE_SECONDS + 1)
            registry.let_idle_tables_go()
            assert not registry.tables
            for code in (abandoned.code, looked_at):
                async with registry.visit(code):
                    pass
            assert {await new_table(registry), await new_table(registry)} == registry.tables.keys()
            with pytest.raises(Refusal, match="full"):
                await new_table(registry)

    asyncio.run(scenario())


def test_a_database_that_never_answers_fails_and_its_late_commit_is_taken_in(database, monkeypatch):
    may_answer = threading.Event()
    real_write = log.write

    async def scenario():
        async with registry_on(database) as registry:
            table, housekeeper = await full_table(registry), housekeeper_of(registry)
            monkeypatch.setitem(access._PATIENCE, "write", 0.1)
            monkeypatch.setattr(log, "write", lambda *a: may_answer.wait(60) and real_write(*a))
            for attempt in (table.change(next_move), registry.services.store.access.check()):
                with pytest.raises(access.StoreFailed):
                    await attempt
            assert table.state.version == 1
            monkeypatch.setitem(access._PATIENCE, "write", 60)
            may_answer.set()
            registry.services.clock.advance(1)
            await housekeeper.sweep()
            async with asyncio.timeout(20):
                while table.state.version == 1:
                    await asyncio.sleep(0.01)

    asyncio.run(scenario())


def test_a_thinking_bot_stalls_no_other_table(database, monkeypatch):
    has_begun, may_answer = threading.Event(), threading.Event()

    def ponderous(view, rng):
        has_begun.set()
        assert may_answer.wait(60)
        return greedy_bot(view, rng)

    monkeypatch.setattr(bot_runner, "load_bot", lambda name: ponderous)

    async def scenario():
        async with registry_on(database) as registry:
            slow, quick = await full_table(registry), await full_table(registry)
            await slow.change(lambda state: commands.autoplay(state, state.turn, True))
            await asyncio.to_thread(has_begun.wait)
            await quick.change(next_move)
            assert (slow.state.version, quick.state.version) == (1, 2)
            may_answer.set()
            while slow.state.version == 1:
                await asyncio.sleep(0.01)

    asyncio.run(scenario())


def test_gathered_steps_wait_for_a_flush_or_for_the_gathering_to_end(database):
    async def scenario():
        async with registry_on(database) as registry:
            tables, store = [await full_table(registry) for _ in "123"], registry.services.store
            with store.gathering():
                moves = asyncio.gather(*(table.change(next_move) for table in tables))
                await asyncio.sleep(0.05)
                assert [(await store.load(each.code)).version for each in tables] == [1, 1, 1]
                assert [each.state.version for each in tables] == [1, 1, 1]
                await store.flush(patience=20)
                await moves
                late = asyncio.create_task(tables[0].change(next_move))
                await asyncio.sleep(0.05)
                assert [each.state.version for each in tables] == [2, 2, 2]
            await late
            assert (await store.load(tables[0].code)).version == 3

    asyncio.run(scenario())
