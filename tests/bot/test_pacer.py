"""The pacer, on a clock that moves only when someone sleeps."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.messaging import pacer
from bot.messaging.pacer import CALLS_A_SECOND, Pacer


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(pacer, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(pacer, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
    return clock


async def test_a_turn_is_used_again_a_second_after_its_call_ends_and_no_later(clock):
    turns, began = Pacer(), []
    for _ in range(3 * CALLS_A_SECOND):
        async with turns.turn():
            began.append(clock.now)
            clock.now += 0.001
    apart = [later - at for at, later in zip(began, began[CALLS_A_SECOND:], strict=False)]
    assert began[CALLS_A_SECOND - 1] < 100.1 and apart == pytest.approx([1.001] * len(apart))


async def test_calls_that_hang_give_up_their_turns_once_each(clock, monkeypatch):
    monkeypatch.setattr(pacer, "_SLOWEST_CALL", 0)
    turns, answered, began = Pacer(), asyncio.Event(), []

    async def call():
        async with turns.turn():
            began.append(clock.now)
            if len(began) > CALLS_A_SECOND:
                answered.set()
            await answered.wait()

    async with asyncio.timeout(30):
        await asyncio.gather(*(call() for _ in range(CALLS_A_SECOND + 1)))
    assert began == [100] * CALLS_A_SECOND + [101]
    for _ in range(2 * CALLS_A_SECOND):
        await call()
    assert clock.now >= 102 and began.count(101) == CALLS_A_SECOND
