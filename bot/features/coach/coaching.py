"""What the hint and analyze commands and buttons do."""

from bot.errors import UserError
from bot.features.coach import jobs
from bot.features.coach.screens import hints
from bot.features.coach.screens.analysis import analysis_screen
from bot.features.house.api import House
from bot.game_messages.service import GameMessages
from bot.games import moves
from bot.games.service import GameService
from bot.games.table import Status
from bot.games.tables import Tables
from bot.messaging.request import Request
from bot.runtime.workers import Worker
from engine.cards import Cards, spell
from engine.nova.advice.asked import Asked, read_asked
from engine.rules import Phase
from engine.views import SeatView


class Coaching:
    """Gives hints and analyses, and refuses those that would help in a game that counts."""

    def __init__(
        self,
        thinker: Worker,
        games: GameService,
        tables: Tables,
        house: House,
        messages: GameMessages,
    ) -> None:
        self._thinker, self._games, self._tables = thinker, games, tables
        self._house, self._messages = house, messages

    async def hint(self, request: Request, game_id: int, confirmed: bool = False) -> None:
        table = await self._tables.get(game_id)
        moves.hinted(table, request.user_id)  # only to refuse a hint that is not allowed
        if table.origin.rated and not (confirmed or table.hinted):
            await request.private(hints.confirm_hint(table.public()))
            return
        view = table.dealt_game.seat_view(moves.seat_at(table, request.user_id))
        async with self._messages.hand(request, table) as hand:
            found = await self._thinker.run(jobs.assess, view, None)
            now = await self._games.change(game_id, lambda t: moves.hinted(t, request.user_id))
            if now.decision == table.decision:
                hand.content.note(hints.hint_notice(found.lesson))
            await hand.answer(request.reply)

    async def analyze(self, request: Request, asked: Asked, share: bool = False) -> None:
        for table in await self._tables.played_by(request.user_id):
            if table.status is Status.LIVE and table.origin.rated and not table.hinted:
                seat = moves.seat_at(table, request.user_id)
                _check_no_help(asked.view, table.dealt_game.seat_view(seat))
        found = await self._thinker.run(jobs.assess, asked.view, None)
        screen = analysis_screen(found, asked.assumed, shareable=not share)
        await (self._house.share(request, screen) if share else request.private(screen))

    async def share(
        self,
        request: Request,
        cards: str,
        own_crib: bool,
        score: str = "",
        target: int = 121,
        aside: Cards = (),
        pegged: Cards = (),
        assumed: bool = False,
    ) -> None:
        """Post an analysis for all. `aside` is the two cards thrown, then the starter."""
        later = {"thrown": spell(aside[:2]), "starter": spell(aside[2:]), "pegged": spell(pegged)}
        asked = read_asked(cards, own_crib, score=score, target=target, **later)
        await self.analyze(request, Asked(asked.view, assumed or asked.assumed), share=True)


def _check_no_help(asked: SeatView, live: SeatView) -> None:
    """Refuse a question whose answer could be used in a game that counts."""
    if live.to_move and live.public.phase is Phase.THROW:
        raise UserError("You have a throw to make in a game that counts. Make it first.")
    if asked.public.phase is not Phase.PEG:
        return
    if live.to_move and live.public.phase is Phase.PEG:
        raise UserError("You have a card to play in a game that counts. Play it first.")
    # While waiting, someone could ask about each card that might come.
    if len(live.hand) > 1 and _values(asked.kept) == _values(live.kept):
        raise UserError("You are pegging cards like those in a game that counts. Ask afterwards.")


def _values(cards: Cards) -> list[int]:
    return sorted(card.value for card in cards)
