"""`/cribbage` and `/crib`: their names, options and help. The work is in `bot.actions`."""

from collections.abc import Callable
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.actions import account, play, standings, start, study
from bot.commands import options
from bot.commands.desk import Desk
from bot.model.totals import Period
from bot.screens.boards import BOARD_NAMES, PERIOD_NAMES
from bot.screens.dialogs import SETTINGS
from bot.screens.rules import PAGES
from engine.nova import Level

_WHICH = "Which game, if you have several"


def cribbage_command(desk: Desk) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(description="Play cribbage against Nova or a friend")
    @app_commands.guild_only()
    @describe(
        opponent="Who to challenge. Leave it out to play Nova",
        level="How well Nova plays",
        open="Let anyone take the other seat",
        players="Two, three, or four as partners",
    )
    @app_commands.choices(
        level=options.LEVELS, players=options.choices({2: "Two", 3: "Three", 4: "Partners"})
    )
    @options.house_options
    async def cribbage(
        interaction: Interaction,
        opponent: discord.User | None = None,
        level: str | None = None,
        open: bool = False,
        players: int = 2,
        to: int | None = None,
        counting: str | None = None,
        clock: int | None = None,
        games: int | None = None,
        skunks: bool | None = None,
    ) -> None:
        wishes = options.wishes(to, counting, clock, games, skunks)
        chosen = Level(level) if level else None
        await desk.answer(interaction, start.cribbage, opponent, chosen, open, players, wishes)

    return cribbage


def crib_group(desk: Desk) -> app_commands.Group:
    crib = app_commands.Group(name="crib", description="Your cribbage games, stats and settings")
    _add_moves(crib, desk)
    _add_game_controls(crib, desk)
    _add_standings(crib, desk)
    _add_help(crib, desk)
    return crib


def _in_game(group: app_commands.Group, name: str, description: str) -> Callable[[Any], object]:
    """Declare a command that acts on one of the asker's open games."""

    def declare(callback: Any) -> Any:
        callback = describe(game=_WHICH)(autocomplete(game=options.my_games)(callback))
        return group.command(name=name, description=description)(callback)

    return declare


def _add_moves(crib: app_commands.Group, desk: Desk) -> None:
    @_in_game(crib, "hand", "Show your hand, to you alone")
    async def hand(interaction: Interaction, game: str | None = None) -> None:
        await desk.answer(interaction, play.show_hand, game)

    @_in_game(crib, "throw", "Throw to the crib")
    @describe(cards="The cards to throw, like 5H 10D")
    @autocomplete(cards=options.legal_cards)
    async def throw(interaction: Interaction, cards: str, game: str | None = None) -> None:
        await desk.answer(interaction, play.throw, game, None, cards)

    @_in_game(crib, "play", "Play a card")
    @describe(card="The card to play, like 5H")
    @autocomplete(card=options.legal_cards)
    async def play_card(interaction: Interaction, card: str, game: str | None = None) -> None:
        await desk.answer(interaction, play.play, game, None, card)

    @_in_game(crib, "cut", "Cut for the starter, when counting by hand")
    async def cut(interaction: Interaction, game: str | None = None) -> None:
        await desk.answer(interaction, play.cut, game, None)

    @_in_game(crib, "claim", "Claim your hand or crib, when counting by hand")
    @describe(points="What it is worth")
    async def claim(
        interaction: Interaction, points: Range[int, 0, 29], game: str | None = None
    ) -> None:
        await desk.answer(interaction, play.claim, game, None, points)

    @_in_game(crib, "call", "Call muggins on missed points")
    @describe(points="How many were missed; 0 passes")
    async def call(
        interaction: Interaction, points: Range[int, 0, 29], game: str | None = None
    ) -> None:
        await desk.answer(interaction, play.call, game, None, points)


def _add_game_controls(crib: app_commands.Group, desk: Desk) -> None:
    @_in_game(crib, "table", "Bring the table to the bottom of the channel")
    async def table(interaction: Interaction, game: str | None = None) -> None:
        await desk.answer(interaction, play.bring_down, game)

    @_in_game(crib, "resign", "Resign a game")
    async def resign(interaction: Interaction, game: str | None = None) -> None:
        await desk.answer(interaction, play.confirm_resign, game)

    @_in_game(crib, "level", "Change Nova's level from the next deal")
    @describe(level="How well Nova plays")
    @app_commands.choices(level=options.LEVELS)
    async def level(interaction: Interaction, level: str, game: str | None = None) -> None:
        await desk.answer(interaction, play.change_level, game, Level(level))

    @_in_game(crib, "hint", "Ask Grandmaster what to do, in a game against Nova")
    async def hint(interaction: Interaction, game: str | None = None) -> None:
        await desk.answer(interaction, play.hint, game, False)


def _add_standings(crib: app_commands.Group, desk: Desk) -> None:
    @crib.command(description="Play today's shared deal against Master Nova")
    async def daily(interaction: Interaction) -> None:
        await desk.answer(interaction, standings.daily_match)

    @crib.command(description="This server's standings")
    @describe(board="Which games", period="Over how long")
    @app_commands.choices(
        board=options.choices(BOARD_NAMES),
        period=options.choices({period.value: name for period, name in PERIOD_NAMES.items()}),
    )
    async def leaderboard(
        interaction: Interaction, board: str | None = None, period: str = Period.SEASON.value
    ) -> None:
        await desk.answer(interaction, standings.leaderboard, board, Period(period))

    @crib.command(description="A player's career in this server")
    @describe(player="Whose, if not yours")
    async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
        await desk.answer(interaction, standings.stats, player)

    @crib.command(description="Your past games, and their records")
    @describe(game="A game whose record you want")
    @autocomplete(game=options.my_results)
    async def history(interaction: Interaction, game: str | None = None) -> None:
        await desk.answer(interaction, standings.history, 0, game)

    @crib.command(description="See what a finished game turned on")
    @describe(game="Which game, if not your last")
    @autocomplete(game=options.my_results)
    async def review(interaction: Interaction, game: str | None = None) -> None:
        await desk.answer(interaction, study.review_typed, game)


def _add_help(group: app_commands.Group, desk: Desk) -> None:
    @group.command(description="Count any hand")
    @describe(
        cards="Four cards and then the starter, like 5H 5C 5S JD 5D", crib="Count it as a crib"
    )
    async def count(interaction: Interaction, cards: str, crib: bool = False) -> None:
        await desk.answer(interaction, study.count, cards, crib)

    @group.command(description="Rank all 15 throws of any six cards")
    @describe(
        cards="Six cards, like 4C 5H 6D KS 9C 2S", crib="True for your crib, False for theirs"
    )
    async def analyze(interaction: Interaction, cards: str, crib: bool) -> None:
        await desk.answer(interaction, study.analyze, cards, crib)

    @group.command(description="How to play, with tips")
    @describe(topic="Where to start")
    @app_commands.choices(topic=options.choices({key: page[0] for key, page in PAGES.items()}))
    async def rules(interaction: Interaction, topic: str = "basics") -> None:
        await desk.answer(interaction, study.rules, topic)

    @group.command(description="Your DM hand, pings and last card")
    @describe(**{name: meaning for name, (_, meaning) in SETTINGS.items()})
    async def settings(
        interaction: Interaction,
        dm: bool | None = None,
        pings: bool | None = None,
        last_card: bool | None = None,
    ) -> None:
        asked = {"dm": dm, "pings": pings, "last_card": last_card}
        await desk.answer(interaction, account.settings, asked)

    @group.command(description="See, export or delete what is stored about you")
    async def privacy(interaction: Interaction) -> None:
        await desk.answer(interaction, account.explain_privacy)
