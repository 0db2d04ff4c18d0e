import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from bot.errors import UserError
from bot.model.options import Options
from bot.model.reports import BoardQuery
from bot.model.table import NOVA, Player, Table
from bot.model.totals import Career, Period
from bot.store import Store, files
from bot.store.books import corrections
from bot.store.database import NotSaved
from bot.tables import playing, privacy
from bot.tables.clock import Clock
from bot.tables.hall import Hall, applied, deal
from engine import Counting, Rules
from engine.moves import Resign

GUILD = 77


@pytest.fixture
def time():
    return SimpleNamespace(now=datetime(2026, 12, 20, tzinfo=UTC))


@pytest.fixture
async def hall(database, time):
    store = Store(database)
    await store.db.open()
    yield Hall(store, Clock(lambda: time.now))
    await store.db.close()


async def open_table(hall, players, rules=Rules(), guild_id=GUILD):  # noqa: B008
    table = Table(guild_id=guild_id, channel_id=5, players=tuple(players), options=Options(rules))
    return await hall.create(deal(table))


async def random_game(hall, rng, people):
    rules = rng.choice([Rules()] * 6 + [Rules(61), Rules(61, 3), Rules(61, 4, Counting.MUGGINS)])
    players = rng.sample([*people, NOVA], rules.seats)
    before = table = await open_table(hall, players, rules)
    for _ in range(rng.choice([3, 40, 1000])):
        if table.waiting:
            table = applied(table, rng.choice(table.game.seat_view(table.waiting[0]).legal))
    while table.waiting and table.people:
        table = applied(table, Resign(rng.choice(table.people)))
    return await hall.commit(before, table)


async def test_a_rebuild_equals_the_running_totals_also_after_a_void_and_a_deletion(hall, time):
    rng, store = Random(3), hall.store
    people = [Player(number, f"P{number}") for number in range(1, 6)]
    for game in range(1, 41):
        time.now += timedelta(days=1)
        table = await random_game(hall, rng, people)
        assert (await store.games.load(game)) == table
        if game == 20:
            await store.guilds.set_season(GUILD, 2)
        if game % 9 == 0:
            await store.books.void(GUILD, game - 5)
        if game % 13 == 0:
            await privacy.forget(hall, game // 13)
        assert corrections(store.db.path, GUILD) == {}
    counted = await store.db.read.value("SELECT sum(games) FROM careers")
    assert counted == await store.db.read.value("SELECT count(*) FROM results WHERE NOT voided")
    await store.db.write("UPDATE careers SET wins = wins + 1 WHERE user_id = 5 AND kind = 'people'")
    assert list(corrections(store.db.path, GUILD)) == [(Career, 5, "people")]


async def test_a_result_and_its_last_move_are_saved_together_or_not_at_all(hall):
    table = await open_table(hall, [Player(1, "A"), Player(2, "B")])
    trigger = "CREATE TRIGGER full BEFORE INSERT ON standings BEGIN SELECT RAISE(ABORT, 'x'); END"
    await hall.store.db.write(trigger)
    with pytest.raises(NotSaved):
        await playing.resign(hall, table.id, 1)
    assert await hall.get(table.id) == table
    await hall.store.db.write("DROP TRIGGER full")
    both = [playing.resign(hall, table.id, user) for user in (1, 2)]
    outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert [isinstance(outcome, UserError) for outcome in outcomes] == [False, True]
    assert await hall.store.db.read.column("SELECT won FROM results ORDER BY seat") == [0, 1]


async def test_a_full_disk_refuses_the_move_and_loses_nothing(hall):
    table = await open_table(hall, [Player(1, "A"), Player(2, "B")])
    db = hall.store.db
    await db.write("PRAGMA max_page_count = 1")
    with pytest.raises(NotSaved) as refusal:
        await hall.commit(table, table.with_player(0, Player(1, "A" * 100_000)))
    assert refusal.value.__cause__.sqlite_errorname == "SQLITE_FULL"
    assert await hall.get(table.id) == table


async def test_ties_share_a_place_across_pages_and_the_asker_is_found(hall):
    for winner in range(1, 13):
        table = await open_table(hall, [Player(winner, f"W{winner}"), Player(100, "Loser")])
        await playing.resign(hall, table.id, 100)
    query = BoardQuery("people", Period.WEEK)
    first = await hall.store.reports.board(GUILD, 100, query, 1, hall.clock.now())
    last = await hall.store.reports.board(GUILD, 1, replace(query, page=9), 1, hall.clock.now())
    assert [place.place for place in first.places + last.places] == [1] * 12 + [13]
    assert (first.own.place, first.pages, last.query.page) == (13, 2, 1)
    assert len({place.name for place in first.places + last.places}) == 13
    rated = await hall.store.reports.board(
        GUILD, 100, replace(query, by_rating=True), 1, hall.clock.now()
    )
    assert rated.own.place == 1 and rated.own.standing.established
    assert not rated.places[1].standing.established


async def test_a_servers_data_goes_30_days_after_it_removes_the_bot(hall, time):
    for guild_id in (GUILD, 88, 99):
        table = await open_table(hall, [Player(1, "A"), Player(2, "B")], guild_id=guild_id)
        await playing.resign(hall, table.id, 1)
    await privacy.check_servers(hall, {99})
    await privacy.check_servers(hall, {88, 99})
    time.now += timedelta(days=29)
    assert await hall.store.guilds.purge(hall.clock.now()) == []
    time.now += timedelta(days=1)
    assert await hall.store.guilds.purge(hall.clock.now()) == [GUILD]
    read = hall.store.db.read
    for table in ("games", "results", "standings", "careers", "rivalries", "members", "guilds"):
        assert set(await read.column(f"SELECT guild_id FROM {table}")) == {88, 99}
    assert await read.value("SELECT count(*) FROM seats") == 4


async def test_commits_are_fully_synced_and_a_second_process_is_refused(hall, database):
    async with hall.store.db.transaction() as tx:
        assert await tx.value("PRAGMA journal_mode") == "wal"
        assert await tx.value("PRAGMA synchronous") == 2
    with pytest.raises(UserError, match="Another cribbage process"):
        await Store(database).db.open()


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:20480] + b"\xff" * 8192 + data[28672:])


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda path: path.write_text("not a database " * 99), "corrupt"),
        (lambda path: path.write_bytes(path.read_bytes()[:30000]), "corrupt"),
        (scribble, "corrupt"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer version"),
        (lambda path: sql(path, "PRAGMA application_id = 1"), "another program"),
    ],
)
async def test_a_bad_file_is_refused_untouched(database, damage, reason):
    files.migrate(database)
    damage(database)
    before = database.read_bytes()
    with pytest.raises(UserError, match=reason):
        await Store(database).db.open()
    assert database.read_bytes() == before


def test_a_migration_is_backed_up_first_and_is_whole_or_nothing(database, monkeypatch):
    files.migrate(database)
    released = files.migrations()
    version = len(released)
    monkeypatch.setattr(files, "migrations", lambda: [*released, "CREATE TABLE a (x); nonsense;"])
    with pytest.raises(UserError, match="No data was lost"):
        files.migrate(database)
    monkeypatch.setattr(files, "migrations", lambda: [*released, "CREATE TABLE a (x);"])
    files.migrate(database)
    assert files.inspect(database) == version + 1
    assert files.inspect(Path(f"{database}.v{version}.bak")) == version


async def test_a_database_of_format_1_opens_whole(database, time):
    """The dump is never regenerated: it stands for what operators already have."""
    sql(database, Path(__file__).with_name("format_1.sql").read_text(encoding="utf-8"))
    store = Store(database)
    await store.db.open()
    try:
        tables = [await store.games.load(game) for game in range(1, 5)]
        assert [(t.status, t.view and t.view.scores) for t in tables] == [
            ("over", (121, 115)),
            ("live", (43, 27)),
            ("lobby", None),
            ("live", (14, 4)),
        ]
        assert corrections(store.db.path, GUILD) == {}
        assert (await store.people.preferences(1)).dm
        assert (await store.guilds.house_rules(GUILD)).defaults.counting is Counting.HAND
    finally:
        await store.db.close()
