"""Each kind of game that the soak keeps going, by people who start another when one ends."""

from tests.wire.player import Player
from tests.wire.reading import buttons, game_of, is_lobby, is_result
from tests.wire.steps import game_played_by, take_turn


class Pastime:
    """Some people in a channel of their own, who always ask for the same kind of game."""

    def __init__(self, club, name, people=1, by_dm=False, **options):
        self.discord, self.bot, self.rng, guild = club
        self.name, self.options = name, options
        self.channel = self.discord.channel(guild, name)
        self.everyone = []
        self.players = [self.newcomer() for _ in range(people)]
        self._unset = list(self.players) if by_dm else []

    def newcomer(self):
        name = f"{self.name} {len(self.everyone) + 1}"
        self.everyone.append(Player(self.discord, self.channel, name, self.rng.random()))
        return self.everyone[-1]

    async def keep_playing(self):
        while self._unset:
            await self._unset[-1].slash("crib settings", dm=True).reply()
            self._unset.pop()
        while True:
            await self.step()

    async def step(self):
        table = game_played_by(self.bot, self.players[0])
        if table and table.status == "live":
            await take_turn(table, self.players)
        elif table and table.status == "lobby":
            await self.fill(table)
        else:
            await self.start(table)

    async def start(self, last):
        host, *others = self.players
        if last and self.rng.random() < 0.5:
            result = await host.wait_for(lambda m: is_result(m) and game_of(m) == last.id)
            if buttons(result, "rematch"):
                await host.act(result, "rematch").answer()
                return await self._opened(last)
        named = {"opponent": others[0].user} if others else {}
        await host.slash("cribbage", **named, **self.options).answer()
        return await self._opened(last)

    async def fill(self, table):
        guest = self.players[-1]
        lobby = await guest.wait_for(lambda m: is_lobby(m) and game_of(m) == table.id)
        action = next(each for each in ("start", "nova", "join") if buttons(lobby, each))
        await guest.act(lobby, action).reply()

    async def _opened(self, last):
        def is_new():
            table = game_played_by(self.bot, self.players[0])
            return table and (last is None or table.id != last.id)

        await self.discord.until(is_new)


class DailyMatch(Pastime):
    """Everyone has one try, so each game takes a new person."""

    async def start(self, last):
        if last:
            self.players = [self.newcomer()]
        await self.players[0].slash("crib daily").reply()


def pastimes(discord, bot, rng):
    club = discord, bot, rng, discord.guild()
    return [
        Pastime(club, "nova", level="smart"),
        Pastime(club, "rated", 2),
        Pastime(club, "match", 2, to=61, games=3),
        Pastime(club, "by hand", level="casual", to=61, counting="hand"),
        Pastime(club, "muggins", 2, to=61, counting="muggins"),
        Pastime(club, "slow", 2, by_dm=True, to=61),
        DailyMatch(club, "daily"),
    ]
