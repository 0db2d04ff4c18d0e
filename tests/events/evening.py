"""An organiser and some members, running an event through what they can see in SimCord."""

import csv
from io import StringIO

import discord

from bot.features.events import store
from bot.features.events.model.attendance import BREAK
from bot.features.events.model.event import WaitingFor
from engine.moves import Resign
from tests.bot.club import labels, said, visible

NAMES = "Ann Bob Cat Dan Eve Fay Gus Hal Ivy Jon Kim Lou Max Ned Oli Pam".split()  # noqa: SIM905


def ids(*people):
    return {who.id for who in people}


async def rows_of(answer):
    """The rows of the spreadsheet that a command or a tap was answered with."""
    (file,) = answer.response.message.attachments
    return list(csv.DictReader(StringIO((await file.read()).decode("utf-8-sig"))))


class Evening:
    def __init__(self, club):
        self.club = club
        role = club.guild.create_role("Host", permissions=discord.Permissions(manage_events=True))
        self.host = club.guild.add_member(club.env.create_user("Host"), roles=[role])
        self.players = [club.ann, club.bob, club.cat, club.dan]
        self.in_full = False

    async def command(self, command, /, **options):
        return await self.club.slash(self.host, f"crib-event {command}", **options)

    async def open(self, kind, players, **options):
        self.players += map(self.club.member, NAMES[len(self.players) : players])
        await self.command(kind, **options)
        for who in self.players[:players]:
            await self.tap(who, "Join")

    async def start(self, kind, players, **options):
        await self.open(kind, players, **options)
        await self.tap(self.host, "Start")

    async def confirm(self, label, command, /, **options):
        """Use a command that asks first, and answer it. Gives the question."""
        asked = await self.command(command, **options)
        question = said(asked)
        await self.club.tap(self.host, asked.response, label)
        return question

    async def tap(self, who, label):
        return await self.club.tap(who, self.board, label)

    @property
    def board(self):
        return self.pictured("entrants.png", "standings.png", "bracket.png", "league.png")[-1]

    def pictured(self, *names):
        return [m for m in self.club.public() if any(a.filename in names for a in m.attachments)]

    @property
    def text(self):
        return visible("\n".join(message.content for message in self.club.public()))

    @property
    def threads(self):
        return self.club.channel.threads

    def notices(self, who):
        messages = (m for place in (*self.threads, self.club.channel) for m in place.history())
        return [m for m in messages if who.mention in m.content and labels(m) == ["My hand"]]

    def pinged(self, words):
        """The people and roles that each message with these words in it could notify."""
        posts = [call.json for call in self.club.env.http_requests if call.method == "POST"]
        told = [
            post["allowed_mentions"] for post in posts if words in str((post or {}).get("content"))
        ]
        ids = ({*each.get("users", ()), *each.get("roles", ())} for each in told)
        return [set(map(int, each)) for each in ids if each]

    async def event(self, event_id=1):
        return await store.load(self.club.core.db.read, event_id)

    async def live(self):
        games = await self.club.core.store.open_in_guild(self.club.guild.id)
        return [await self.club.stored(game_id) for game_id in sorted(games)]

    async def game_count(self):
        return await self.club.core.db.read.value("SELECT count(*) FROM games")

    def member(self, table, seat):
        return next(who for who in self.players if who.id == table.players[seat].id)

    async def play(self, table):
        """To 121 if the test is about scores. Otherwise the first seat resigns, which is quick."""
        club = self.club
        await club.wait(0.5)  # or the limit on calls a second would be waited out in real time
        if self.in_full:
            return await club.skip_until(levels=("casual",) * 2, game_id=table.id)
        return await club.inside(club.core.games.change(table.id, lambda t: t.applied(Resign(0))))

    async def play_round(self):
        """Finish every game in play, and sit out any break that follows."""
        played = [await self.play(table) for table in await self.live()]
        for event_id in await store.open_events(self.club.core.db.read):
            if (await self.event(event_id)).waiting_for is WaitingFor.BREAK:
                await self.club.wait(BREAK)
        return played

    async def play_out(self):
        finished = []
        while played := await self.play_round():
            finished += played
        return finished

    async def exported(self):
        return await rows_of(await self.command("export"))
