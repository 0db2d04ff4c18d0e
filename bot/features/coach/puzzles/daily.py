"""What `/crib puzzle` and its buttons do."""

from datetime import date, timedelta

from bot.errors import UserError
from bot.features.coach import jobs
from bot.features.coach.puzzles import screens
from bot.features.coach.puzzles.store import PuzzleStore
from bot.messaging.request import Request
from bot.messaging.screen import Screen
from bot.runtime.clock import Clock
from bot.runtime.tasks import Locks
from bot.runtime.workers import Worker
from engine.cards import Cards
from engine.moves import Throw
from engine.nova.advice import cards_of
from engine.views import SeatView


class DailyPuzzle:
    """One throw a day, the same for everyone, with one try each."""

    def __init__(self, thinker: Worker, store: PuzzleStore, clock: Clock) -> None:
        self._thinker, self._store, self._clock = thinker, store, clock
        self._answering = Locks()

    async def show(self, request: Request) -> None:
        today = self._today()
        if await self._store.puzzle(today) is None:
            view = await self._thinker.run(jobs.set_puzzle, str(today), asker=request.user_id)
            await self._store.set_puzzle(today, view)
        await request.private(await self._screen(request, today, ()))

    async def pick(self, request: Request, day: date, picked: Cards) -> None:
        await request.in_place(await self._screen(request, day, picked))

    async def throw(self, request: Request, day: date, picked: Cards) -> None:
        async with self._answering[request.user_id]:
            screen = await self._screen(request, day, picked, confirmed=True)
        await request.in_place(screen)

    async def _screen(
        self, request: Request, day: date, picked: Cards, confirmed: bool = False
    ) -> Screen:
        store, user_id = self._store, request.user_id
        view = await self._open_puzzle(day)
        question = screens.set_by_nova(view, "Daily puzzle")
        earlier = await store.answer(day, user_id)
        move = Throw(view.seat, earlier) if earlier else question.move(picked)
        if move is None or not (earlier or confirmed):
            return screens.puzzle_screen(question, day, picked)
        found = await self._thinker.run(jobs.assess, view, move, asker=request.user_id)
        if not earlier:
            guild_id, right, now = request.guild_id or 0, not found.mistaken, self._clock.now()
            await store.note_answer(day, user_id, guild_id, cards_of(move), right, now)
        tally = await store.tally(day, request.guild_id, user_id)
        streak = await store.streak(day, user_id)
        return screens.solution_screen(question, found, tally, bool(request.guild_id), streak)

    async def _open_puzzle(self, day: date) -> SeatView:
        """A day's position. Yesterday's stays open, for someone who saw it just before midnight."""
        view = await self._store.puzzle(day)
        if view is None or day < self._today() - timedelta(1):
            raise UserError("That puzzle has closed. `/crib puzzle` has today's.")
        return view

    def _today(self) -> date:
        return date.fromisoformat(self._clock.today())
