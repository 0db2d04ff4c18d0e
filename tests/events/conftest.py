import pytest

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
