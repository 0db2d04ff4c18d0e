"""The coach's commands, and building the feature."""

from discord import Interaction, app_commands
from discord.app_commands import autocomplete, describe

from bot.feature import Core, Feature
from bot.features.coach.coaching import Coaching
from bot.features.coach.screens import REVIEW_SEAT, SHARE_ANALYSIS
from bot.features.house.api import House
from bot.features.play.api import GameCommands, GameMessages, TableFinder, buttons
from bot.features.standings.api import Ledger, Standings
from bot.messaging.options import suggesting
from bot.messaging.router import route


def build(
    core: Core, house: House, standings: Standings, ledger: Ledger, messages: GameMessages
) -> Feature:
    coaching = Coaching(core.thinker, core.games, core.tables, house, standings, ledger, messages)
    crib = GameCommands(core.dispatcher, TableFinder(core.tables))

    @crib.add("hint", "Ask Grandmaster what to do, against Nova or in a friendly game")
    async def hint(interaction: Interaction, game: str | None = None) -> None:
        await crib.answer(interaction, game, coaching.hint, lambda id: buttons.HINT.id(id, False))

    @app_commands.command(description="See what a finished game turned on")
    @describe(game="Which game, if not your last")
    @autocomplete(game=suggesting(standings.offer_own_results))
    async def review(interaction: Interaction, game: str | None = None) -> None:
        await core.dispatcher.answer(interaction, coaching.review_typed, game)

    @app_commands.command(description="Rank all 15 throws of any six cards")
    @describe(
        cards="Six cards, like 4C 5H 6D KS 9C 2S", crib="True for your crib, False for theirs"
    )
    async def analyze(interaction: Interaction, cards: str, crib: bool) -> None:
        await core.dispatcher.answer(interaction, coaching.analyze, cards, crib)

    routes = [
        route(buttons.HINT, coaching.hint),
        route(buttons.REVIEW, coaching.review),
        route(REVIEW_SEAT, coaching.review),
        route(SHARE_ANALYSIS, coaching.share_analysis),
    ]
    return Feature(crib_commands=[*crib.commands, review, analyze], routes=routes)
