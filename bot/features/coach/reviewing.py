"""What the review command and its buttons do."""

from bot.errors import UserError
from bot.features.coach import jobs
from bot.features.coach.review_queue import ReviewQueue
from bot.features.coach.screens import review as screens
from bot.features.coach.screens.review import Reading
from bot.features.play.api import game_number
from bot.features.standings.api import Standings
from bot.games.records import check_finished
from bot.games.table import Status
from bot.games.tables import Tables
from bot.messaging.actions import UnknownButton
from bot.messaging.request import Request
from bot.runtime.tasks import Locks
from bot.runtime.workers import Worker
from engine.cards import Cards
from engine.nova.levels import searchable


class Reviewing:
    """Takes someone through a finished game, in one private message."""

    def __init__(
        self, queue: ReviewQueue, thinker: Worker, tables: Tables, standings: Standings
    ) -> None:
        self._queue, self._thinker = queue, thinker
        self._tables, self._standings = tables, standings
        self._waiting = Locks()

    async def review_typed(self, request: Request, game: str | None) -> None:
        game_id = (
            game_number(game) if game else await self._standings.latest_two_player_game(request)
        )
        if game_id is None:
            raise UserError("You have no finished two-player game to review.")
        await self.review(request, game_id)

    async def review(self, request: Request, game_id: int, seat: int | None = None) -> None:
        """Show the chart: in a new message, or in place for a review's own buttons, with a seat."""
        screen = screens.review_screen(await self._read(request, game_id, seat))
        await (request.private if seat is None else request.in_place)(screen)

    async def mistake(
        self, request: Request, game_id: int, seat: int, number: int, picked: Cards | None = None
    ) -> None:
        """Show a mistake with its answer or, given the cards picked so far, pose it again."""
        reading = await self._read(request, game_id, seat)
        if not 1 <= number <= len(reading.mistakes):
            return await request.in_place(screens.review_screen(reading))
        question, made = reading.question(number), reading.mistakes[number - 1].move
        if (move := made if picked is None else question.move(picked)) is None:
            return await request.in_place(screens.try_again_screen(reading, number, picked or ()))
        found = await self._thinker.run(jobs.assess, question.view, move)
        answer = screens.mistake_screen if picked is None else screens.tried_screen
        return await request.in_place(answer(reading, number, found))

    async def _read(self, request: Request, game_id: int, seat: int | None) -> Reading:
        """The review of one seat, by default the reader's own, if they may see it."""
        table = await self._tables.get(game_id)
        check_finished(table, request.user_id, request.guild_id)
        if not searchable(table.rules):
            raise UserError("Reviews come from Grandmaster, who searches two-player games only.")
        if table.status is not Status.OVER:
            raise UserError("That game closed with no result, so there is nothing to review.")
        if seat not in (None, 0, 1):
            raise UnknownButton
        reader = table.seat_of(request.user_id)
        if table.embargoed and seat not in (None, reader):
            raise UserError("Others are still playing these cards, so only your own side is open.")
        if self._queue.has_ready(game_id):
            review = await self._queue.review(table)
        elif (turn := self._waiting[request.user_id]).locked():
            raise UserError("Your last review is still being worked out. One at a time.")
        else:
            async with turn:
                if seat is None:
                    await request.think()
                review = await self._queue.review(table)
        return Reading(table.public(), review, (reader or 0) if seat is None else seat, reader)
