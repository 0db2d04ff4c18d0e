"""An event in the real process, over the loopback Discord."""

from discord import Permissions

from tests.wire.player import Player
from tests.wire.reading import is_notice


class WiredNight:
    def __init__(self, discord, players):
        self.discord, self.channel = discord, discord.channel()
        self.host = Player(discord, self.channel, "Host")
        self.host.user.permissions = Permissions(manage_events=True).value
        self.players = [Player(discord, self.channel, f"Guest {n}") for n in range(players)]

    async def open(self, **options):
        await self.host.slash("crib-event night", **options).reply()

    async def join(self, player):
        await player.press(player.find("Join"), "Join").reply()

    def start(self):
        self.host.press(self.host.find("Start"), "Start")

    def notices(self):
        places = self.channel, *self.discord.threads(self.channel)
        return [m for place in places for m in self.discord.messages(place) if is_notice(m)]
