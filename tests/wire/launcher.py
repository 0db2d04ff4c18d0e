"""`python launcher.py URL ARGS...` is `cribbage ARGS...`, with Discord at a loopback URL.

WIRE_DIALS names the file of a `Clock`. The bot takes its secrets from there, and its time too
unless WIRE_REAL_TIME is set. WIRE_PLANT names a function, as `module:name`, to run first.
WIRE_BLANK_PICTURES saves the time that drawing takes, and WIRE_NO_IDLE_REVIEWS that of reviewing
finished games unasked.
"""

import asyncio
import hashlib
import math
import os
import pickle
import secrets
import selectors
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from pkgutil import resolve_name
from types import SimpleNamespace

import aiohttp
import discord
from yarl import URL

_QUIET, _LONGEST_NAP = 0.001, 0.02
SEATS_PICTURE_SIZE = 52  # bytes of a blank picture that would have shown one seat's cards
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def addresses(url):
    """Each attribute of discord.py that holds one of Discord's addresses, with its replacement."""
    if URL(url).host != "127.0.0.1":
        raise ValueError(f"{url} is not on loopback")
    gateway = URL(url).with_scheme("ws") / "gateway"
    return [
        (discord.http.Route, "BASE", f"{url}/api/v10"),
        (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
        (discord.Asset, "BASE", f"{url}/cdn"),
    ]


def _neighbour(name):
    """A module by its path, since `tests` may be that of another checkout, whose bot is run."""
    spec = spec_from_file_location(name, Path(__file__).with_name(f"{name}.py"))
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


proc = _neighbour("proc")
dials = _neighbour("clock").Dials()


class SkippingSelector(selectors.DefaultSelector):
    """Where the event loop would sleep until its next timer, this moves the clock instead."""

    requests = set()  # noqa: RUF012 - the numbers of those sent to Discord and not yet answered
    workers = []  # noqa: RUF012 - every process that the bot has started

    _nap = _QUIET

    def select(self, timeout=None):
        """It looks at the dials often just after an event, which is when tests turn them."""
        timeout = math.inf if timeout is None else timeout
        # Asked before the nap, so that whatever the test sent first has had time to arrive.
        may_skip = timeout and dials.wanted
        events = super().select(self._nap if may_skip else min(timeout, self._nap))
        if events or (may_skip and self._skip(timeout)):
            self._nap = _QUIET
        elif timeout:
            self._nap = min(self._nap * 1.5, _LONGEST_NAP)
        return events

    def _skip(self, timeout):
        """Move the clock towards the next timer, unless the bot or Discord is at work."""
        # Time may pass while Discord is holding a request up on purpose, but no other.
        held_for = min((dials.held_until[n] for n in self.requests), default=math.inf)
        held_for -= dials.monotonic()
        living = [worker.pid for worker in self.workers if worker.returncode is None]
        if held_for <= 0 or proc.at_work([os.getpid(), *living]) or super().select(0):
            return False
        left = dials.wanted - dials.skipped
        if left < 1e-6:
            dials.wanted = 0
        else:
            dials.skipped += min(left, timeout, held_for)
        return True


def replace_clocks():
    discord.utils.utcnow = lambda: datetime.fromtimestamp(dials.unix() + dials.error, UTC)
    time.monotonic = lambda: dials.monotonic()
    # It has kept the real one, by which its idle connections would never be old enough to close.
    aiohttp.connector.monotonic = time.monotonic


def skip_when_idle():
    request, connect = aiohttp.ClientSession._request, discord.state.ConnectionState.__init__

    numbers = count(os.getpid() * 97)

    async def counted(*args, headers=None, **kwargs):
        number = next(numbers) % len(dials.held_until)
        dials.held_until[number] = 0
        SkippingSelector.requests.add(number)
        try:
            numbered = {**(headers or {}), "X-Wire-Number": str(number)}
            return await request(*args, headers=numbered, **kwargs)
        finally:
            SkippingSelector.requests.discard(number)

    def patient(self, **options):
        # Heartbeats keep real time on a thread, so a skipped minute would seem a dead line.
        connect(self, **options | {"heartbeat_timeout": 1e9})

    class Listed(subprocess.Popen):
        def __init__(self, *args, **kwargs):
            super().__init__(*args, **kwargs)
            SkippingSelector.workers.append(self)

    subprocess.Popen = Listed
    aiohttp.ClientSession._request = counted
    discord.state.ConnectionState.__init__ = patient
    selectors.DefaultSelector = SkippingSelector
    if find_spec("uvloop"):
        # It keeps its own time, which cannot be moved.
        import uvloop

        uvloop.run, uvloop.new_event_loop = asyncio.run, asyncio.SelectorEventLoop


def seed_secrets():
    token_hex = secrets.token_hex

    def seeded(size=None):
        if size != 32:
            return token_hex(size)
        dials.secrets += 1
        return hashlib.sha256(str(dials.secrets).encode()).hexdigest()

    secrets.token_hex = seeded


def leave_pictures_blank():
    """The real worker is still asked for each, but never loads the art: half of a start."""
    painter = resolve_name("bot.messaging.painter:Painter")
    draw, warm_up = painter.draw, painter.warm_up

    def blank(drawing):
        """Different drawings still give different files, and a seat's is known by its size."""
        pickled = pickle.dumps(drawing)
        image = _PNG_SIGNATURE + hashlib.sha256(pickled).digest()
        image = image.ljust(SEATS_PICTURE_SIZE) if b"SeatView" in pickled else image
        return SimpleNamespace(draw=bytes, args=(image,))

    painter.draw = lambda self, drawing, *args, **more: draw(self, blank(drawing), *args, **more)
    painter.warm_up = lambda self, job: warm_up(self, bytes)


def end_with(owner):
    """A test run that is killed must leave no bot behind."""
    with suppress(ProcessLookupError):
        while True:
            os.kill(owner, 0)
            time.sleep(1)
    os.kill(os.getpid(), signal.SIGKILL)


def launch(owner, url, args):
    global dials
    threading.Thread(target=end_with, args=[owner], daemon=True).start()
    for holder, name, value in addresses(url):
        setattr(holder, name, value)
    with Path(os.environ["WIRE_DIALS"]).open("r+b") as file:
        dials = dials.mapped(file)
    seed_secrets()
    if not os.environ.get("WIRE_REAL_TIME"):
        replace_clocks()
        skip_when_idle()
    if os.environ.get("WIRE_BLANK_PICTURES"):
        leave_pictures_blank()
    if os.environ.get("WIRE_NO_IDLE_REVIEWS"):
        resolve_name("bot.features.coach.review_queue").IDLE_AFTER = 1e9
    if plant := os.environ.get("WIRE_PLANT"):
        resolve_name(plant)()
    sys.exit(resolve_name("bot.cli:main")(args))


def launch_forked(owner, url, args, folder, env, log):
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
            stream.reconfigure(line_buffering=True)
    launch(owner, url, args)


if __name__ == "__main__":
    launch(os.getppid(), sys.argv[1], sys.argv[2:])
