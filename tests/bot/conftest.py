import logging
from functools import cache
from itertools import count, cycle
from types import SimpleNamespace

import pytest

from bot.runtime.workers import Worker
from tests.bot.club import Club, build_bot


def pytest_collection_modifyitems(items):
    for item in items:
        if "simcord_env" in item.fixturenames:
            item.add_marker(pytest.mark.simcord(shard_count=1))


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    numbers = count()
    dealer = SimpleNamespace(token_hex=lambda size: f"{next(numbers):0{2 * size}x}")
    monkeypatch.setattr("bot.games.table.secrets", dealer)


@pytest.fixture(autouse=True)
def no_reviews_when_idle(monkeypatch):
    """A jump in time would otherwise have every finished game reviewed."""
    monkeypatch.setattr("bot.features.coach.review_queue.IDLE_AFTER", 10**9)


@pytest.fixture(autouse=True)
def no_daily_backups(monkeypatch):
    """A jump in time would otherwise copy the database for each day of it."""
    monkeypatch.setattr("bot.features.upkeep.daily_backups.FIRST_AFTER", 10**9)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "cribbage.db"


class LastingWorker(Worker):
    """A real worker that outlives each test's bot, since one is slow to start."""

    def close(self):
        pass


@cache
def lasting_workers():
    return LastingWorker(), LastingWorker()


@pytest.fixture
def simcord_bot(database, monkeypatch):
    workers = cycle(lasting_workers())
    monkeypatch.setattr("bot.app.Worker", lambda **options: next(workers))
    return build_bot(database)


@pytest.fixture
def club(simcord_env, database, caplog):
    # A long jump in time takes many turns of the loop.
    simcord_env.settle_timeout = 5.5
    yield Club(simcord_env, database)
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, "the bot logged an error"
