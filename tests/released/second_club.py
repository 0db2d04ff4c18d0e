"""The club that version 1.1.0 was left with: events, a season, the coach and slow games."""

import asyncio

from discord import Permissions

from engine.rules import Phase
from tests.wire.player import Player
from tests.wire.reading import buttons, event_on, is_hand, is_lobby
from tests.wire.steps import play_on, take_turn, to_move
from tests.wire.stored import games, query, stored

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve")
ORGANISER = Permissions(manage_events=True, manage_guild=True, manage_messages=True).value


class Club:
    def __init__(self, discord, bot):
        self.discord, self.bot, self.guild = discord, bot, discord.guild(new=True)

    def people(self, name, number):
        channel = self.discord.channel(self.guild, name)
        return [
            Player(self.discord, channel, f"{person} of {name}", seed)
            for seed, person in enumerate(NAMES[:number])
        ]

    async def challenge(self, name, **options):
        ann, bob = players = self.people(name, 2)
        await ann.slash("cribbage", opponent=bob.user, **options).reply()
        bob.act(await bob.wait_for(is_lobby), "join")
        await asyncio.gather(*(player.wait_for(is_hand) for player in players))
        return players

    async def play_to(self, players, phase, score):
        def reached(view):
            return view.phase is phase and max(view.scores) >= score

        table = await play_on(self.bot, players, reached)
        assert table.status == "live", f"the game in {players[0].channel.name} ended too soon"
        await self.open_hand(table, players)

    async def open_hand(self, table, players):
        await to_move(table, players).slash("crib hand", game=str(table.id)).reply()

    async def event(self, name, kind, number, **options):
        players = self.people(name, number)
        players[0].user.permissions = ORGANISER
        board = await players[0].slash(f"crib-event {kind}", name=name, **options).reply()
        for player in players:
            await player.act(board, "event-join").reply()
        return players, board

    async def start(self, players, board):
        await players[0].act(board, "event-start").answer()
        await self.discord.clock.advance(10)

    def in_play(self, players):
        ids = {player.user.id for player in players}
        live = games(self.bot.database, "status = 'live'")
        return [table for table in live if ids & set(table.users.values())]

    async def play_table(self, table, players, score=None):
        """Play an event's game at its own table, to the end or until a side has `score`."""
        home, there = players[0].channel, self.discord.channels[table.channel_id]
        for player in players:
            player.channel = there
        while table.status == "live" and (score is None or max(table.view.scores) < score):
            await take_turn(table, players)
            table = stored(self.bot.database, game_id=table.id)
        if table.status == "live":
            await self.open_hand(table, players)
        for player in players:
            player.channel = home

    async def resign(self, table, players):
        await to_move(table, players).resign(game=str(table.id))
        await self.discord.clock.advance(10)


async def finished_season(club):
    players, board = await club.event("season", "night", 2, games=1)
    await club.start(players, board)
    await club.play_table(*club.in_play(players), players)
    await club.discord.clock.advance(30)
    organiser = players[0]
    await organiser.act(await organiser.slash("crib-admin season").reply(), "season").reply()
    await organiser.slash("crib leaderboard", board="club").reply()


async def coached(club):
    """A rated game, its review, the day's puzzle and a drill."""
    ann, bob = players = await club.challenge("coach", to=61)
    await play_on(club.bot, players)
    await ann.act(await ann.slash("crib review").reply(), "mistake").reply()
    for player in players:
        puzzle = await player.slash("crib puzzle").reply()
        while not query(
            club.bot.database, "SELECT 1 FROM puzzle_answers WHERE user_id = ?", player.user.id
        ):
            card = next(each for each in buttons(puzzle, "puzzle") if each["style"] != 1)
            tap = club.discord.press(player.user, puzzle, custom_id=card["custom_id"])
            puzzle = await tap.reply()
    await bob.act(puzzle, "practise").reply()
    for command in ("stats", "history", "leaderboard", "settings", "privacy", "rules"):
        await ann.slash(f"crib {command}").reply()
    (undecided,) = club.people("puzzle", 1)
    await undecided.slash("crib puzzle").reply()


async def ordinary_games(club):
    match = await club.challenge("match", to=61, games=3, skunks=True)
    await play_on(club.bot, match)
    await club.play_to(match, Phase.PEG, 20)

    for name, command, options in (
        ("private", "cribbage", {"private": True, "to": 61, "level": "smart"}),
        ("daily", "crib daily", {}),
    ):
        (ann,) = club.people(name, 1)
        await ann.slash(command, **options).reply()
        await club.play_to([ann], Phase.PEG, 90 if name == "daily" else 35)

    (alone,) = club.people("direct", 1)
    alone.channel = club.discord.dm(alone.user)
    await alone.slash("cribbage", to=61, level="casual").reply()
    await club.play_to([alone], Phase.PEG, 35)

    slow = await club.challenge("slow", to=61, clock=86400)
    await club.play_to(slow, Phase.PEG, 35)
    for player in slow:
        await player.slash("crib settings", dm=True).reply()

    away = await club.challenge("holiday", to=61, clock=86400)
    await club.play_to(away, Phase.PEG, 35)
    await to_move(*club.in_play(away), away).slash("crib holiday", days=5).reply()

    ann, bob = club.people("challenge", 2)
    await ann.slash("cribbage", opponent=bob.user, to=61, games=3, clock=86400).reply()


async def cup_at_its_semi_finals(club):
    """Both ties are in their second game."""
    players, board = await club.event("cup", "cup", 4, games=3, clock=86400)
    await club.start(players, board)
    first, second = club.in_play(players)
    await club.resign(first, players)
    await club.resign(second, players)
    await club.play_table(club.in_play(players)[0], players, 95)


async def weekly_night_in_its_second_round(club):
    """Five are playing, so Nova has a seat, and one table has finished the round."""
    players, board = await club.event("night", "night", 5, games=3, weekly=True, starts="7pm")
    await club.start(players, board)
    for table in club.in_play(players):
        await club.resign(table, players)
    first, second, _ = club.in_play(players)
    await club.resign(first, players)
    await club.play_table(second, players, 95)
    await players[1].act(players[1].newest(event_on), "event-card").reply()


async def fill(discord, bot):
    club = Club(discord, bot)
    (secretary,) = club.people("office", 1)
    secretary.user.permissions = ORGANISER
    await secretary.slash("crib-event timezone", zone="Europe/London").reply()
    await secretary.slash("crib-admin defaults", clock=259200).reply()
    await finished_season(club)
    await coached(club)
    await ordinary_games(club)
    await cup_at_its_semi_finals(club)
    _, board = await club.event("later", "cup", 2, games=1, starts="Friday 8pm")
    assert event_on(board)
    # Long enough for reminders to be posted and reviews to be worked out.
    await discord.clock.advance(180)
    await weekly_night_in_its_second_round(club)
    await discord.clock.advance(5)
