"""`/crib rules` and `/crib count`."""

from discord import Interaction, app_commands
from discord.app_commands import describe

from bot.errors import UserError
from bot.feature import Core, Feature
from bot.features.house.api import House
from bot.features.learn.count import count_screen
from bot.features.learn.rules import PAGES, rules_screen
from bot.features.play.api import GameMessages, buttons
from bot.games.tables import Tables
from bot.messaging.options import choices
from bot.messaging.request import Request
from bot.messaging.router import route
from engine.typed import read_show


class Lessons:
    """Shows the rules, and counts any hand."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def rules(self, request: Request, page: str) -> None:
        await request.in_place(rules_screen(page if page in PAGES else next(iter(PAGES))))

    async def count(self, request: Request, typed: str, crib: bool) -> None:
        show, assumed = read_show(typed, crib)
        if any(t.view and t.view.face_up for t in await self._tables.played_by(request.user_id)):
            raise UserError("You have a hand to count in a game. Do that one yourself first.")
        await request.private(count_screen(show, assumed))


def build(core: Core, house: House, messages: GameMessages) -> Feature:
    lessons = Lessons(core.tables)

    @app_commands.command(description="Count any hand")
    @describe(
        cards="Four cards and then the starter, like 5H 5C 5S JD 5D", crib="Count it as a crib"
    )
    async def count(interaction: Interaction, cards: str, crib: bool = False) -> None:
        await core.dispatcher.answer(interaction, lessons.count, cards, crib)

    @app_commands.command(description="How to play, with tips")
    @describe(topic="Where to start")
    @app_commands.choices(topic=choices({key: page[0] for key, page in PAGES.items()}))
    async def rules(interaction: Interaction, topic: str = "basics") -> None:
        await core.dispatcher.answer(interaction, lessons.rules, topic)

    return Feature(crib_commands=[count, rules], routes=[route(buttons.RULES, lessons.rules)])
