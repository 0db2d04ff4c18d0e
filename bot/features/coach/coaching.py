"""What the hint, analyze and review commands and buttons do."""

import asyncio

from bot.errors import UserError
from bot.features.coach import jobs, screens
from bot.features.house.api import House
from bot.features.play.api import GameMessages, game_number
from bot.features.standings.api import Ledger, Standings
from bot.games import moves
from bot.games.records import check_finished
from bot.games.service import GameService
from bot.games.table import Status
from bot.games.tables import Tables
from bot.messaging.request import Request
from bot.runtime.tasks import Locks
from bot.runtime.workers import Worker
from engine.nova.advice import LONG_GAME
from engine.nova.levels import searchable
from engine.rules import Phase
from engine.typed import read_dealt


class Coaching:
    """Asks Grandmaster for hints, analyses and reviews, where they would be fair."""

    def __init__(
        self,
        thinker: Worker,
        games: GameService,
        tables: Tables,
        house: House,
        standings: Standings,
        ledger: Ledger,
        messages: GameMessages,
    ) -> None:
        self._thinker, self._games, self._tables, self._house = thinker, games, tables, house
        self._standings, self._ledger, self._messages = standings, ledger, messages
        self._reviewers, self._reviewing = Locks(), asyncio.Lock()

    async def hint(self, request: Request, game_id: int, confirmed: bool = False) -> None:
        table = await self._tables.get(game_id)
        moves.hinted(table, request.user_id)
        if table.origin.rated and not (confirmed or table.hinted):
            await request.private(screens.confirm_hint(table.public()))
            return
        view = table.dealt_game.seat_view(moves.seat_at(table, request.user_id))
        async with self._messages.hand(request, table) as hand:
            advice = await self._thinker.run(jobs.hint, view)
            now = await self._games.change(game_id, lambda t: moves.hinted(t, request.user_id))
            if now.decision == table.decision:
                hand.content.note(screens.hint_notice(advice))
            await hand.answer(request.reply)

    async def analyze(
        self, request: Request, typed: str, own_crib: bool, share: bool = False
    ) -> None:
        cards = read_dealt(typed).cards
        for table in await self._tables.played_by(request.user_id):
            counts = table.origin.rated and not table.hinted
            throwing = table.view is not None and table.view.phase is Phase.THROW
            if counts and throwing and table.waits_for(request.user_id):
                raise UserError("You have a throw to make in a game that counts. Make it first.")
        throws = await self._thinker.run(jobs.analyze, cards, own_crib)
        screen = screens.analysis_screen(cards, own_crib, throws, shareable=not share)
        await (self._house.share(request, screen) if share else request.private(screen))

    async def share_analysis(self, request: Request, typed: str, own_crib: bool) -> None:
        await self.analyze(request, typed, own_crib, share=True)

    async def review_typed(self, request: Request, game: str | None) -> None:
        game_id = (
            game_number(game) if game else await self._standings.latest_two_player_game(request)
        )
        if game_id is None:
            raise UserError("You have no finished two-player game to review.")
        await self.review(request, game_id)

    async def review(self, request: Request, game_id: int, seat: int | None = None) -> None:
        table = await self._tables.get(game_id)
        check_finished(table, request.user_id, request.guild_id)
        if not searchable(table.rules):
            raise UserError("Reviews come from Grandmaster, who searches two-player games only.")
        if table.status is not Status.OVER:
            raise UserError("That game closed with no result, so there is nothing to review.")
        if (turn := self._reviewers[request.user_id]).locked():
            raise UserError("Your last review is still being worked out. One at a time.")
        game = table.dealt_game
        async with turn:
            await request.think()
            # A deal at a time, so that no move waits for a whole review.
            async with self._reviewing:
                for deal in range(1, min(game.state.deal, LONG_GAME) + 1):
                    await self._thinker.run(jobs.prepare_review, game, deal, can_wait=True)
                found = await self._thinker.run(jobs.review, game, can_wait=True)
        if seat is None or seat > 1:
            seat = table.seat_of(request.user_id) or 0
        await self._ledger.note_accuracy(game_id, [each.accuracy for each in found.seats])
        await request.private(screens.review_screen(table.public(), found, seat))
