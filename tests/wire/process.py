"""The real `cribbage run`, as a process that talks to the loopback Discord and can be killed."""

import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from tests.wire import launcher, proc
from tests.wire.model import PATIENCE

if sys.platform == "win32":
    import pytest

    # This skips whichever test module imports it.
    pytest.skip("Windows cannot fork the bot or signal its group", allow_module_level=True)

_ROOT = Path(__file__).parents[2]
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.wire.preloaded"])
_POLL = 0.015


class Forked(_FORKS.Process):
    """A process that is asked for its status as a `Popen` is."""

    def poll(self):
        return self.exitcode


class BotProcess:
    """Works in `folder`. `env` adds settings, and a value of None takes one away.

    It is started as an operator would start it, unless it is `forked` from a process that has
    made the imports. `checkout` is another copy of the project to run, with its own `.venv`.
    """

    def __init__(self, discord, folder, env=None, checkout=None, *, forked=False):
        self.folder = Path(folder)
        self.database = self.folder / "cribbage.db"
        self.env = {"DISCORD_TOKEN": discord.token, "WIRE_DIALS": discord.clock.file.name}
        self.env |= env or {}
        self._root = Path(checkout or _ROOT).resolve()
        self._python = self._root / ".venv/bin/python" if checkout else sys.executable
        self._forked = forked
        self._discord = discord
        self._process = None
        self._commands = count()

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *error):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def log(self):
        """Everything printed by every run in this folder."""
        return (self.folder / "bot.log").read_text(encoding="utf-8", errors="replace")

    async def start(self, *, wait=True):
        """Start the bot and, unless told otherwise, wait until it has logged in."""
        assert not self.running, "the bot is already running"
        gateway, clock = self._discord.gateway, self._discord.clock
        wanted = gateway.identifies + gateway.shards
        self._process = self._spawn(["run"], self.folder / "bot.log")
        clock.bot = self
        deadline = asyncio.get_running_loop().time() + 2 * PATIENCE
        while wait and not (gateway.identifies >= wanted and gateway.connected):
            assert self.running, f"the bot exited with {self._process.poll()}:\n{self.log}"
            assert asyncio.get_running_loop().time() < deadline, f"no login:\n{self.log}"
            # discord.py leaves five seconds between one shard's login and the next.
            between_shards = wanted - gateway.shards < gateway.identifies < wanted
            await (clock.advance(1) if between_shards else asyncio.sleep(_POLL))
        if wait:
            await self._discord.ready()

    async def wait(self, timeout=2 * PATIENCE):
        """The exit status, once the bot exits by itself."""
        await _until(lambda: not self.running, timeout)
        process, self._process = self._process, None
        _end_group(process)
        return process.poll()

    def ask_to_stop(self):
        self._process.terminate()

    async def terminate(self, timeout=5):
        """Send SIGTERM and give the exit status. Taking longer than `timeout` is an error."""
        self.ask_to_stop()
        return await self.wait(timeout)

    async def kill(self):
        """`kill -9`, of the bot and its workers."""
        if self._process:
            self._process.kill()
            await self.wait()

    async def kill_alone(self):
        """`kill -9` of the bot alone. Give the workers that did not then stop by themselves."""
        self._process.kill()
        await _until(lambda: not self.running, PATIENCE)
        with suppress(TimeoutError):
            await _until(lambda: not proc.session(self.pid), 10)
        orphans = proc.session(self.pid)
        await self.wait()
        return orphans

    async def restart(self):
        await self.kill()
        await self.start()

    async def command(self, *args, env=None):
        """Run another command, such as `doctor` or a second `run`, to its status and output."""
        output = self.folder / f"command-{next(self._commands)}.log"
        process = self._spawn(list(args), output, env)
        try:
            await _until(lambda: process.poll() is not None, 2 * PATIENCE)
        finally:
            _end_group(process)
        return process.poll(), output.read_text(encoding="utf-8", errors="replace")

    def _spawn(self, args, log, more=None):
        # The developer's own token and database must never reach a test.
        env = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "CRIBBAGE_"))}
        env |= {"PYTHONPATH": str(self._root), "PYTHONUNBUFFERED": "1"} | self.env | (more or {})
        env = {name: value for name, value in env.items() if value is not None}
        url = self._discord.url
        with log.open("ab") as output:
            if not self._forked:
                return subprocess.Popen(
                    [self._python, "-P", launcher.__file__, url, *args],
                    cwd=self.folder,
                    env=env,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=subprocess.STDOUT,
                    start_new_session=True,
                )
        given = os.getpid(), url, args, self.folder, env, log
        process = Forked(target=launcher.launch_forked, args=given)
        process.start()
        return process


async def _until(condition, timeout):
    async with asyncio.timeout(timeout):
        while not condition():
            await asyncio.sleep(_POLL)


def _end_group(process):
    """Kill a process started here, with any workers that it started."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
