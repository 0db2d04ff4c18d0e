"""Spells of every trouble that the wire can make, to begin and end at will and to overlap.

    weather = Weather(discord, bot, Random(seed), channels=[channel], users=[ann.user])
    spell = await weather.begin()  # of any kind, or of one named in KINDS
    await discord.clock.advance(300)
    await weather.end(spell)  # or `await weather.clear()`

A kind that picks a route, a channel or a person picks it at random.
"""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

ROUTES = (
    "*",
    "POST /interactions/*",
    "* /webhooks/*",
    "* /channels/*",
    "POST /channels/*/messages",
    "PATCH *",
    "POST /users/@me/channels",
    "POST /channels/*/threads",
)
KINDS = (
    "errors", "resets", "slow", "lost", "rate_limits", "overall_limit", "refused_pictures",
    "hidden_channel", "lost_permission", "locked_threads", "closed_dms", "unavailable_server",
    "dead_gateway", "killed", "frozen", "wrong_clock",
)  # fmt: skip
# discord.py's heartbeats keep real time, so the wire ends a silence itself, when they would have.
_SILENCE_NOTICED_AFTER = 100


class Weather:
    """`log` says what was begun and ended, for the report of a failure."""

    def __init__(self, discord, bot, rng, channels=(), users=()):
        self._discord, self._bot, self._rng = discord, bot, rng
        self._channels, self._users = channels, users
        self._spells, self._reasons, self._chosen = [], Counter(), []
        self.log = []

    async def begin(self, kind=None):
        kind, spell, self._chosen = kind or self._rng.choice(KINDS), AsyncExitStack(), []
        made = getattr(self, f"_{kind}")()
        if hasattr(made, "__aenter__"):
            await spell.enter_async_context(made)
        else:
            spell.enter_context(made)
        spell.name = f"{kind} {self._chosen}"
        self._spells.append(spell)
        self._note("began", spell)
        return spell

    async def end(self, spell):
        self._spells.remove(spell)
        await spell.aclose()
        self._note("ended", spell)

    async def clear(self):
        """End every spell, and wait until the bot is connected again."""
        while self._spells:
            await self.end(self._spells[0])
        discord = self._discord
        for _ in range(600):
            if not self._bot.running:
                await self._bot.start(wait=False)
            if discord.gateway.connected:
                return
            await discord.clock.advance(2)
        raise AssertionError(f"the bot never came back after {self.log}")

    def _note(self, what, spell):
        self.log.append(f"{self._discord.clock.now():%d %H:%M:%S} {what} {spell.name}")

    def _pick(self, *choices):
        self._chosen.append(choice := self._rng.choice(choices))
        return choice

    @contextmanager
    def _while(self, key, begin, end):
        """Where two spells change the same thing, the last to end puts it back."""
        self._reasons[key] += 1
        if self._reasons[key] == 1:
            begin()
        yield
        self._reasons[key] -= 1
        if not self._reasons[key]:
            end()

    @contextmanager
    def _fault(self, make, *args, route=None, **options):
        fault = make(route or self._pick(*ROUTES), *args, times=None, **options)
        yield
        fault.stop()

    def _errors(self):
        status, after = self._pick(500, 502, 503), self._pick(False, False, True)
        return self._fault(self._discord.faults.fail, status=status, after=after)

    def _resets(self):
        return self._fault(self._discord.faults.hang_up, after=self._pick(False, True))

    def _slow(self):
        seconds, after = self._pick(1, 4, 12, 35), self._pick(False, True)
        return self._fault(self._discord.faults.delay, seconds, after=after)

    def _lost(self):
        return self._fault(self._discord.faults.lose, after=self._pick(False, True))

    def _rate_limits(self):
        return self._fault(self._discord.faults.rate_limit, self._pick(1, 8, 60))

    def _overall_limit(self):
        limit, seconds = self._discord.faults.rate_limit, self._pick(1, 60)
        return self._fault(limit, seconds, route="* /channels/*", everywhere=True)

    def _refused_pictures(self):
        return self._fault(self._discord.faults.refuse_uploads, code=self._pick(400001, 20009))

    def _hidden_channel(self):
        return self._denied("view_channel", everyone=self._pick(False, True))

    def _lost_permission(self):
        lost = self._pick("send_messages", "send_messages_in_threads", "attach_files")
        return self._denied(lost, everyone=False)

    def _denied(self, permission, everyone):
        discord, channel = self._discord, self._rng.choice(self._channels)
        who = channel.guild if everyone else discord.bot
        return self._while(
            (channel, who, permission),
            lambda: discord.permit(channel, who, **{permission: False}),
            lambda: discord.permit(channel, who, **{permission: None}),
        )

    def _locked_threads(self):
        discord, channel = self._discord, self._rng.choice(self._channels)

        def lock(locked):
            for thread in [channel] if channel.parent else discord.threads(channel):
                discord.change_thread(thread, locked=locked, archived=locked)

        return self._while((channel, "locked"), lambda: lock(True), lambda: lock(False))

    def _closed_dms(self):
        user = self._rng.choice(self._users)
        return self._while(
            user, lambda: setattr(user, "dms_open", False), lambda: setattr(user, "dms_open", True)
        )

    def _unavailable_server(self):
        available, guild = self._discord.set_available, self._rng.choice(self._channels).guild
        return self._while(guild, lambda: available(guild, False), lambda: available(guild, True))

    @asynccontextmanager
    async def _dead_gateway(self):
        gateway, clock = self._discord.gateway, self._discord.clock
        shard = self._pick(*range(gateway.shards))
        resume, silently = self._pick(True, False), self._pick(True, False)
        if silently and not self._reasons["shard", shard]:
            gateway.go_silent(shard)
            await clock.advance(self._pick(20, _SILENCE_NOTICED_AFTER))
        hold = lambda: gateway.hold(shard, resume=resume)  # noqa: E731
        with self._while(("shard", shard), hold, lambda: gateway.release(shard)):
            yield

    @asynccontextmanager
    async def _killed(self):
        """The bot is started again when the spell ends. If it cannot log in, `clear` does it."""
        self._reasons["killed"] += 1
        await self._bot.kill()
        yield
        self._reasons["killed"] -= 1
        if not self._reasons["killed"]:
            await self._bot.start(wait=False)
            await asyncio.sleep(0.5)

    @contextmanager
    def _frozen(self):
        self._discord.clock.leap(self._pick(30, 90, 1200))
        yield

    def _wrong_clock(self):
        set_wrong, error = self._discord.clock.set_wrong, self._pick(-86400, -300, 300, 86400)
        return self._while("clock", lambda: set_wrong(error), lambda: set_wrong(0))
