"""The soak and the monkey, briefly. By hand they run for as long as one likes."""

import pytest

from tests.wire.monkey import monkey
from tests.wire.planted import FAULTS, trial
from tests.wire.soak import soak
from tests.wire.visits import tour


async def test_kills_at_random_moments_lose_nothing_and_leave_nothing_stale(tmp_path):
    tally = await soak(tmp_path, kills=2)
    assert tally["moves seen"] > 0


async def test_a_monkey_breaks_nothing(tmp_path):
    tally = await monkey(tmp_path, steps=50)
    assert tally["messages checked for hidden cards"] > 20 and tally["open games moved in"] > 0


@pytest.mark.parametrize("leak", [name for name, (check, _) in FAULTS.items() if check is tour])
async def test_the_tour_of_a_friends_chat_catches_a_planted_leak(tmp_path, leak):
    assert "a hidden card is" in await trial(leak, tmp_path)
