import asyncio
import os
import signal
import subprocess
import sys
import time

import pytest

from bot.runtime.workers import Worker, WorkerLost
from engine import Malformed, parse_card


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


async def test_a_job_runs_in_another_process_and_its_error_comes_back(worker):
    assert await worker.run("os:getpid") != os.getpid()
    with pytest.raises(Malformed) as raised:
        await worker.run(parse_card, "nonsense")
    assert "parse_card" in raised.value.__notes__[0]
    assert await worker.run(bytes, 3_000_000) == bytes(3_000_000)


async def test_what_a_job_prints_does_not_spoil_its_answer(worker):
    assert await worker.run(print, "hello") is None
    assert await worker.run(abs, -3) == 3


async def test_a_killed_worker_is_replaced_and_the_job_is_not_lost(worker):
    first = await worker.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await worker.run(os.getpid) != first


async def test_a_stalled_worker_is_replaced_and_the_job_is_not_lost(worker, monkeypatch):
    monkeypatch.setattr("bot.runtime.workers._CHECK_EVERY", 0.05)
    first = await worker.run(os.getpid)
    monkeypatch.setattr(worker, "_patience", 2)
    os.kill(first, signal.SIGSTOP)
    assert await asyncio.wait_for(worker.run(os.getpid), 30) != first


async def test_time_spent_queueing_is_not_a_stall(worker, monkeypatch):
    monkeypatch.setattr("bot.runtime.workers._CHECK_EVERY", 0.05)
    pid = await worker.run(os.getpid)
    monkeypatch.setattr(worker, "_patience", 1)
    await asyncio.gather(*(worker.run(time.sleep, 0.1) for _ in range(13)))
    assert await worker.run(os.getpid) == pid


async def test_a_job_that_always_kills_its_worker_fails_alone(worker):
    doomed, fine = await asyncio.gather(
        worker.run(os._exit, 1), worker.run(abs, -3), return_exceptions=True
    )
    assert isinstance(doomed, WorkerLost) and fine == 3


async def test_a_signal_to_the_whole_group_leaves_the_worker_to_finish(worker):
    pid = await worker.run(os.getpid)
    for number in signal.SIGINT, signal.SIGTERM:
        os.kill(pid, number)
    assert await worker.run(os.getpid) == pid


async def test_a_job_that_can_wait_gives_way(worker, monkeypatch):
    monkeypatch.setattr("bot.runtime.workers._GIVES_WAY_FOR", 60)
    jobs = [worker.run(time.monotonic_ns, can_wait=n == 1) for n in range(6)]
    ran_at = await asyncio.gather(*jobs)
    assert max(ran_at) == ran_at[1]


async def test_closing_ends_a_long_job(worker):
    pid = await worker.run(os.getpid)
    job = asyncio.create_task(worker.run(time.sleep, 600))
    await asyncio.sleep(0.05)
    worker.close()
    with pytest.raises(WorkerLost):
        await job
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_a_worker_does_not_outlive_a_killed_bot():
    bot = (
        "import asyncio, os; from bot.runtime.workers import Worker; worker = Worker();"
        "print(asyncio.run(worker.run(abs, -3)), flush=True); os._exit(9)"
    )
    # The worker shares the error pipe, so this returns only once both have gone.
    done = subprocess.run([sys.executable, "-c", bot], capture_output=True, timeout=30)
    assert (done.returncode, done.stdout, done.stderr) == (9, b"3\n", b"")
