"""Daily backups, the health check and the owner's DMs."""

import os
import sqlite3
import stat
from contextlib import closing
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from bot.app import create_bot
from bot.database import backups, files
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.settings import load_settings


@pytest.fixture(autouse=True)
def no_daily_backups():
    """Here they are wanted."""


@pytest.fixture
def owner(club):
    club.env.bot.application.owner.id = club.ann.id
    return club.ann


def told(owner):
    return [message.content for message in owner.user.dm_channel.history(viewer=owner.user)]


def kept(database):
    return sorted(file.name for file in backups.folder(database).glob("*"))


def little_room(monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=backups.SPARE_BYTES))


async def test_a_backup_within_a_minute_then_one_a_day_and_seven_are_kept(club, database):
    await club.challenge()
    await club.wait(MINUTE)
    first = backups.daily_file(database, date.fromisoformat(club.core.clock.today()))
    assert kept(database) == [first.name] and files.inspect(first, thorough=True)
    assert os.name == "nt" or stat.S_IMODE(first.stat().st_mode) == 0o600
    with closing(sqlite3.connect(first)) as copy:
        assert copy.execute("SELECT status FROM games").fetchall() == [("live",)]
    made_at = first.stat().st_mtime_ns
    await club.resign(club.ann)
    await club.restart()
    await club.wait(MINUTE)
    assert first.stat().st_mtime_ns == made_at
    for _ in range(8):
        await club.wait(DAY)
    today = date.fromisoformat(club.core.clock.today())
    assert kept(database) == sorted(f"cribbage-{today - timedelta(n)}.db" for n in range(7))


def test_no_copy_is_kept_for_over_30_days_and_other_files_are_left(database):
    today = date(2026, 3, 31)
    stay = ["cribbage-2026-03-02.db", "cribbage-2027-01-01.db", "mine.db", "other-2020-01-01.db"]
    go = ["cribbage-2026-03-01.db", "cribbage-2026-03-01-120000-replaced.db"]
    backups.folder(database).mkdir()
    for name in (*stay, *go):
        (backups.folder(database) / name).touch()
    for name, day in (("cribbage.db.v1.bak", 0), ("cribbage.db.v6.bak", 20540)):
        database.with_name(name).touch()
        os.utime(database.with_name(name), (day * DAY, day * DAY))
    assert {file.name for file in backups.expired(database, today)} == {*go, "cribbage.db.v1.bak"}


async def test_a_backup_leaves_the_last_of_the_disk_to_the_games(club, owner, monkeypatch):
    with monkeypatch.context() as patch:
        little_room(patch)
        await club.wait(3 * HOUR)
        await club.challenge(club.bob, club.cat)
        assert await club.move(club.bob) and kept(club.database) == []
        await club.restart()
        await club.wait(3 * HOUR)
    assert len(told(owner)) == 1 and "could not make today's backup" in told(owner)[0]
    await club.wait(HOUR)
    assert kept(club.database) and len(told(owner)) == 1


async def test_the_owner_is_told_once_for_each_spell_without_saving(club, owner):
    async def refused_for(seconds):
        await club.inside(club.core.db.write("PRAGMA query_only = ON"))
        await club.slash(club.bob, "cribbage", private=True)
        await club.wait(seconds)
        await club.inside(club.core.db.write("PRAGMA query_only = OFF"))
        await club.wait(HOUR / 2)

    await club.wait(MINUTE)
    await refused_for(10)
    assert told(owner) == []
    await refused_for(HOUR / 2)
    assert len(told(owner)) == 1 and "cannot save" in told(owner)[0]
    await refused_for(2 * MINUTE)
    assert len(told(owner)) == 2


@pytest.mark.parametrize(("setting", "messages"), [("", 1), ("Off", 0)])
async def test_the_owner_is_told_of_no_pictures_unless_that_is_off(
    club, monkeypatch, caplog, setting, messages
):
    async def dead(*_, **__):
        raise OSError

    await club.env.bot.close()
    settings = {"CRIBBAGE_DATABASE": str(club.database), "CRIBBAGE_OWNER_DMS": setting}
    monkeypatch.setattr("bot.runtime.workers.Worker.run", dead)
    await club.env.restart_bot(create_bot(load_settings(settings)))
    club.env.bot.application.team = SimpleNamespace(owner_id=club.dan.id)
    await club.wait(HOUR)
    assert ["cannot draw" in text for text in told(club.dan)] == [True] * messages
    caplog.get_records("call").clear()
