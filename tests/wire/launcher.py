"""`python launcher.py URL ARGS...` is `cribbage ARGS...`, with Discord at a loopback URL.

If WIRE_DIALS names the file of a `Clock`, the bot also takes its time and its secrets from there.
"""

import hashlib
import os
import secrets
import selectors
import sys
import time
from datetime import UTC, datetime
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import aiohttp
import discord
from yarl import URL

_LOOK_AT_DIALS = 0.02
_QUIET = 0.001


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


class SkippingSelector(selectors.DefaultSelector):
    """Where the event loop would sleep until its next timer, this moves the clock instead."""

    dials = None
    requests = 0  # sent to Discord and not yet answered

    def __init__(self):
        super().__init__()
        self._proc = _neighbour("proc")

    def select(self, timeout=None):
        dials = self.dials
        if timeout == 0 or not dials.wanted:
            return super().select(
                _LOOK_AT_DIALS if timeout is None else min(timeout, _LOOK_AT_DIALS)
            )
        was_busy = self._busy()
        events = super().select(_QUIET)
        if events or was_busy or self._busy() or (events := super().select(0)):
            return events
        left = dials.wanted - dials.skipped
        if left < 1e-6:
            dials.wanted = 0
        else:
            dials.skipped += left if timeout is None else min(left, timeout)
        return []

    def _busy(self):
        return self.requests > 0 or self._proc.at_work(os.getpid())


def _neighbour(name):
    """A module by its path, since `tests` may be that of another checkout, whose bot is run."""
    spec = spec_from_file_location(name, Path(__file__).with_name(f"{name}.py"))
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def take_time_from(dials):
    request, connect = aiohttp.ClientSession._request, discord.state.ConnectionState.__init__

    async def counted(*args, **kwargs):
        SkippingSelector.requests += 1
        try:
            return await request(*args, **kwargs)
        finally:
            SkippingSelector.requests -= 1

    def patient(self, **options):
        # Heartbeats keep real time on a thread, so a skipped minute would seem a dead line.
        connect(self, **options | {"heartbeat_timeout": 1e9})

    aiohttp.ClientSession._request = counted
    discord.state.ConnectionState.__init__ = patient
    discord.utils.utcnow = lambda: datetime.fromtimestamp(dials.unix() + dials.error, UTC)
    time.monotonic = dials.monotonic
    SkippingSelector.dials = dials
    selectors.DefaultSelector = SkippingSelector


def take_secrets_from(dials):
    token_hex = secrets.token_hex

    def seeded(size=None):
        if size != 32:
            return token_hex(size)
        dials.secrets += 1
        return hashlib.sha256(str(dials.secrets).encode()).hexdigest()

    secrets.token_hex = seeded


if __name__ == "__main__":
    for owner, name, value in addresses(sys.argv[1]):
        setattr(owner, name, value)
    if path := os.environ.get("WIRE_DIALS"):
        with Path(path).open("r+b") as file:
            shared = _neighbour("clock").Dials.mapped(file)
        take_time_from(shared)
        take_secrets_from(shared)

    from bot.cli import main

    sys.exit(main(sys.argv[2:]))
