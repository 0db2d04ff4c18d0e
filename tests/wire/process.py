"""The real `cribbage run`, as a process that talks to the loopback Discord and can be killed."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.wire.model import PATIENCE

_LAUNCHER = Path(__file__).with_name("launcher.py")
_ROOT = _LAUNCHER.parents[2]


class BotProcess:
    """Works in `folder`. `env` adds settings, and a value of None takes one away.

    `checkout` is another copy of the project to run, with its own `.venv`.
    """

    def __init__(self, discord, folder, env=None, checkout=None):
        self.folder = Path(folder)
        self.database = self.folder / "cribbage.db"
        self.env = {"DISCORD_TOKEN": discord.token, "WIRE_DIALS": discord.clock.file.name}
        self.env |= env or {}
        self._root = Path(checkout or _ROOT).resolve()
        self._python = self._root / ".venv/bin/python" if checkout else sys.executable
        self._discord = discord
        self._process = None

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
        return self._process is not None and self._process.returncode is None

    @property
    def log(self):
        """Everything printed by every run in this folder."""
        return (self.folder / "bot.log").read_text(encoding="utf-8", errors="replace")

    async def start(self, *, wait=True, timeout=2 * PATIENCE):
        """Start the bot and, unless told otherwise, wait until it has logged in."""
        assert not self.running, "the bot is already running"
        gateway = self._discord.gateway
        wanted = gateway.identifies + gateway.shards
        with (self.folder / "bot.log").open("ab") as log:
            self._process = await self._spawn(["run"], log)
        clock = self._discord.clock
        clock.bot = self
        if not wait:
            return
        deadline = asyncio.get_running_loop().time() + timeout
        while not (gateway.identifies >= wanted and gateway.connected and self._discord.commands):
            assert self.running, f"the bot exited with {self._process.returncode}:\n{self.log}"
            assert asyncio.get_running_loop().time() < deadline, f"no login:\n{self.log}"
            # discord.py leaves five seconds between one shard's login and the next.
            between_shards = wanted - gateway.shards < gateway.identifies < wanted
            await (clock.advance(1) if between_shards else asyncio.sleep(0.01))

    async def wait(self, timeout=2 * PATIENCE):
        """The exit status, once the bot exits by itself."""
        status = await asyncio.wait_for(self._process.wait(), timeout)
        _end_group(self._process)
        self._process = None
        return status

    async def terminate(self, timeout=5):
        """Send SIGTERM and give the exit status. Taking longer than `timeout` is an error."""
        self._process.terminate()
        return await self.wait(timeout)

    async def kill(self):
        """`kill -9`."""
        if self.running:
            _end_group(self._process)
        if self._process:
            await self.wait()

    async def restart(self):
        await self.kill()
        await self.start()

    async def command(self, *args, timeout=2 * PATIENCE):
        """Run another command, such as `doctor` or a second `run`, to its status and output."""
        process = await self._spawn(args, asyncio.subprocess.PIPE)
        try:
            output, _ = await asyncio.wait_for(process.communicate(), timeout)
        finally:
            _end_group(process)
            await process.wait()
        return process.returncode, output.decode(errors="replace")

    def _spawn(self, args, output):
        # The developer's own token and database must never reach a test.
        env = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "CRIBBAGE_"))}
        env |= {"PYTHONPATH": str(self._root), "PYTHONUNBUFFERED": "1"} | self.env
        return asyncio.create_subprocess_exec(
            *(self._python, "-P", _LAUNCHER, self._discord.url, *args),
            cwd=self.folder,
            env={name: value for name, value in env.items() if value is not None},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=output,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )


def _end_group(process):
    """Kill a process started here, with any workers that it started."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
