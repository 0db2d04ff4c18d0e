"""One short storm. By hand, as many run as one likes."""

from tests.wire.storms import MINUTE, storms


async def test_through_a_storm_only_those_who_stop_moving_lose_on_time(tmp_path):
    tally = await storms(tmp_path, 1, seed=0, seconds=8 * MINUTE)
    assert sum(number for name, number in tally.items() if name.startswith("spells")) >= 3
    assert tally["players who stopped, and lost on time"] >= 1
