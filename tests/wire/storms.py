"""Play timed games, a night or a cup through random spells of every trouble that the wire can make.

    python -m tests.wire.storms STORMS [SEED]

Whoever answers when they are called never loses on time. Whoever stops moving always does, once the
trouble has ended. Each storm has its own bot and seed, so `1 SEED` repeats the weather of one.
"""

from collections import Counter
from pathlib import Path
from random import Random

from discord import Permissions

from tests.wire.model import PATIENCE
from tests.wire.process import BotProcess
from tests.wire.punctual import PunctualPlayer
from tests.wire.reading import buttons, event_on, is_lobby
from tests.wire.rig import THRIFTY, by_hand, check_conduct, patient_discord
from tests.wire.spells import Weather
from tests.wire.steps import game_played_by
from tests.wire.stored import check_counted_once, games

MINUTE = 60
STORM_LASTS = 20 * MINUTE
CALM_LASTS = 30 * MINUTE  # at most: it ends when everyone who stopped has lost
_STEP = 2
_SPELL_EVERY = _RESIGNATION_EVERY = 150
_SPELLS_LAST = (3, 15, 45, 2 * MINUTE, 5 * MINUTE, 10 * MINUTE)
_ORGANISER_WAITS = 4 * MINUTE  # before making a paused event go on


class Storm:
    """Three timed games and an event. One player stops in a game, and one in the event."""

    def __init__(self, discord, bot, seed):
        self.discord, self.bot, self.seed, self.rng = discord, bot, seed, Random(seed)
        self.guild = discord.guild(shard=discord.gateway.shards - 1)
        self.kind = ("night", "cup")[seed % 2]
        self.players, self.channels, self.stallers = [], [], []
        self.stalled_in = {}  # the game that each was playing when they stopped
        self.weather = self.board = self.organiser = None
        self.tally = Counter()

    async def set_up(self):
        await self._start_game("by ping")
        await self._start_game("by DM", dm=True)
        self.stallers.append((await self._start_game("stalled", dm=self.rng.random() < 0.5))[0])
        self.stallers.append((await self._start_event())[-1])
        users = [player.user for player in self.players]
        self.weather = Weather(self.discord, self.bot, self.rng, self.channels, users)

    async def blow(self, seconds):
        rng, clock, ends = self.rng, self.discord.clock, {}
        stops = {player: rng.uniform(0, seconds) for player in self.stallers}
        self.discord.answer_seconds = 3
        for passed in range(0, seconds, _STEP):
            if rng.random() < _STEP / _SPELL_EVERY:
                spell = await self.weather.begin()
                ends[spell] = passed + rng.choice(_SPELLS_LAST)
                self.tally[f"spells: {spell.name.split()[0]}"] += 1
            for spell in [spell for spell, at in ends.items() if at <= passed]:
                await self.weather.end(spell)
                del ends[spell]
            for player in [player for player, at in stops.items() if at <= passed]:
                table = game_played_by(self.bot, player)
                if table and table.status == "live":
                    player.stops_at, self.stalled_in[player] = clock.monotonic(), table.id
                    del stops[player]
            await self._step(passed)
        await self.weather.clear()
        self.discord.answer_seconds = PATIENCE

    async def calm(self):
        for passed in range(0, CALM_LASTS, _STEP):
            await self._step(passed)
            if passed % _ORGANISER_WAITS == _ORGANISER_WAITS - _STEP:
                self._press(self.organiser, self.board, f"event-go-on:{event_on(self.board)}:1")
            # A short calm would not show a loss that the last spell had left waiting to happen.
            if passed >= 5 * MINUTE and passed % 30 == 0 and not self._still_stalling():
                return

    def check(self):
        for table in games(self.bot.database, "secret IS NOT NULL"):
            late = [table.users[gone.seat] for gone in table.view.left if gone.timeout]
            if table.status == "closed":
                late += [table.users[seat] for seat in table.view.waiting]
            for player in self.players:
                if player.user.id in late and player not in self.stalled_in:
                    self._fail(player, f"answered every call, and lost game {table.id} on time")
            self.tally["games"] += 1
        for player, game_id in self.stalled_in.items():
            (table,) = games(self.bot.database, "id = ?", game_id)
            left = [gone.seat for gone in table.view.left if gone.timeout]
            # Their last card may have been enough to end it.
            if table.status != "over" or left not in ([], [table.seat_of(player.user)]):
                self._fail(player, f"stopped moving, and has not lost game {game_id}")
            self.tally["players who stopped, and lost on time"] += len(left)
        self.tally["players who answered, and never lost on time"] += len(self.players) - len(
            self.stalled_in
        )
        self.tally[f"{self.kind}s"] += 1
        check_counted_once(self.bot.database)
        check_conduct(self.discord, self.bot.log)

    async def _step(self, passed):
        for player in self.players:
            player.look()
        if passed % 30 == 0:
            self._claim_unoffered()
        if self.rng.random() < _STEP / _RESIGNATION_EVERY:
            self._resign_in_the_event()
        await self.discord.clock.advance(_STEP)

    def _claim_unoffered(self):
        """An old "Claim the win" can be tapped at any time. It must work only when it is true."""
        player = self.rng.choice(self.players[:4])
        table, seen = game_played_by(self.bot, player), player.newest(bool)
        if table.status == "live" and table.seat_of(player.user) not in table.view.waiting:
            self._press(player, seen, f"flag:{table.id}")

    def _resign_in_the_event(self):
        """So that rounds end, and are dealt, in the midst of the trouble."""
        player = self.rng.choice(self.players[-4:])
        table = game_played_by(self.bot, player)
        if table.status == "live" and table.id not in self.stalled_in.values():
            self._press(player, self.board, f"resign:{table.id}:0")

    def _press(self, player, message, action):
        self.discord.press(player.user, message, custom_id=f"crib:{action}")

    def _still_stalling(self):
        numbers = ",".join(map(str, self.stalled_in.values()))
        return games(self.bot.database, f"status = 'live' AND id IN ({numbers})")

    def _fail(self, player, what):
        company = [each for each in self.players if each.channel is player.channel]
        deeds = [line for each in company for line in each.log[-20:]]
        story = "\n".join(sorted([*self.weather.log, *deeds]))
        raise AssertionError(f"In storm {self.seed}, {player.user.name} {what}:\n{story}")

    def _gather(self, name, number):
        self.channels.append(channel := self.discord.channel(self.guild, name))
        names = (f"{name} {n}" for n in range(1, number + 1))
        people = [PunctualPlayer(self.discord, channel, each, self.rng.random()) for each in names]
        self.players += people
        return people

    async def _start_game(self, name, dm=False):
        host, guest = people = self._gather(name, 2)
        for player in people if dm else ():
            await player.slash("crib settings", dm=True).reply()
        host.slash("cribbage", opponent=guest.user, clock=180)
        await guest.act(await guest.wait_for(is_lobby), "join").reply()
        return people

    async def _start_event(self):
        people = self._gather(self.kind, 4)
        self.organiser = organiser = people[0]
        organiser.user.permissions = Permissions(manage_events=True).value
        clock = self.rng.choice([30, 60])
        await organiser.slash(f"crib-event {self.kind}", games=3, clock=clock).reply()
        self.board = await organiser.wait_for(event_on)
        for player in people:
            await player.act(self.board, "event-join").reply()
        board = await organiser.wait_for(lambda message: buttons(message, "event-start"))
        await organiser.act(board, "event-start").answer()
        await self.discord.clock.until(lambda: game_played_by(self.bot, people[-1]), within=30)
        return people


async def storms(folder, number, seed=0, env=None, seconds=STORM_LASTS):
    tally, env = Counter(), THRIFTY | (env or {})
    for each in range(seed, seed + number):
        (home := Path(folder) / f"storm-{each}").mkdir()
        async with (
            patient_discord(shards=1 + (each % 3 == 2)) as discord,
            BotProcess(discord, home, env, forked=True) as bot,
        ):
            discord.clock.dials.secrets = each << 32
            await discord.clock.advance(3)
            storm = Storm(discord, bot, each)
            await storm.set_up()
            await storm.blow(seconds)
            await storm.calm()
            storm.check()
            tally += storm.tally
        print(f"Storm {each}: every check holds", flush=True)
    return tally


if __name__ == "__main__":
    by_hand(storms, "storms", __doc__)
