from unittest.mock import AsyncMock

import pytest

from bot.messaging.painter import Painter
from tests.bot.conftest import (  # noqa: F401
    club,
    database,
    no_daily_backups,
    no_reviews_when_idle,
    pytest_collection_modifyitems,
    seeded_deals,
    simcord_bot,
)
from tests.events.evening import Evening


@pytest.fixture
def evening(club):  # noqa: F811
    return Evening(club)


@pytest.fixture(autouse=True)
def blank_pictures(monkeypatch):
    """Drawing is half of a test's cost, and pictures are read by their alt text. A test can have
    some of them drawn all the same, by adding their package to this list."""
    draw, still_drawn = Painter.draw, []

    async def blank(painter, drawing, can_wait=False):
        if drawing.draw.__module__.startswith(tuple(still_drawn)):
            return await draw(painter, drawing, can_wait)
        return b"\x89PNG\r\n\x1a\n"

    monkeypatch.setattr(Painter, "draw", blank)
    monkeypatch.setattr(Painter, "warm_up", AsyncMock())
    return still_drawn
