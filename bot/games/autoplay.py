"""The moves that need no person: Nova's, and those in which a person has nothing to decide."""

from dataclasses import replace
from random import Random

from bot.games import forced
from bot.games.deadlines import is_slow
from bot.games.origin import VenueKind
from bot.games.people import People
from bot.games.seating import without
from bot.games.table import Status, Table
from bot.runtime.workers import Worker
from engine.moves import Call, Move, Resign
from engine.nova import Level, choose
from engine.rules import Phase
from engine.views import SeatView

STAND_IN = Level.MASTER


class Autoplayer:
    """Plays a table on until it needs a person. Grandmaster thinks in a worker."""

    def __init__(self, people: People, thinker: Worker) -> None:
        self._people, self._thinker = people, thinker

    async def played_on(self, table: Table) -> Table:
        table = _without_pseudonyms(table)
        while move := await self._next_move(table):
            table = table.applied(move)
        return table

    async def planned(self, table: Table, before: Table, waited: float) -> Table:
        """The table at a new decision, with `plays_after` set if a forced card should play itself.

        `before` is the table at the previous decision, which stood for `waited` seconds.
        """
        if len(table.people) < 2 or not is_slow(table):
            return replace(table, plays_after=None) if table.plays_after else table
        table = replace(table, absences=forced.absences_after(before, waited), plays_after=None)
        if table.waiting and await self._can_be_spared(table, table.waiting[0]):
            return replace(table, plays_after=forced.likely_wait(table, table.waiting[0]))
        return table

    async def _can_be_spared(self, table: Table, seat: int) -> bool:
        if forced.forced_card(table, seat) is None:
            return False
        wishes = {n: await self._people.preferences(table.user_at(n)) for n in table.people}
        # In a chat that the bot only visits, the next player is called by the mover's own tap.
        can_call = table.venue.kind is not VenueKind.VISITED or all(w.dm for w in wishes.values())
        if not (can_call and wishes[seat].last_card):
            return False
        # If the next choice is theirs anyway, they may as well be called now.
        return seat not in (await self.played_on(forced.with_forced_cards(table))).waiting

    async def _next_move(self, table: Table) -> Move | None:
        for seat in table.waiting:
            view = table.dealt_game.seat_view(seat)
            if seat not in table.people:
                return await self._novas_move(table, view)
            # Nova never miscounts, so a call against her could only lose.
            hand = view.public.face_up
            if view.public.phase is Phase.CALL and hand and hand.seat not in table.people:
                return Call(seat, 0)
            # Everyone can see that a last card is forced, so it alone is played at once.
            last_card = view.public.phase is Phase.PEG and len(view.hand) == 1
            if last_card and (await self._people.preferences(table.user_at(seat))).last_card:
                return view.legal[0]
        return None

    async def _novas_move(self, table: Table, view: SeatView) -> Move:
        player = table.players[view.seat]
        level = table.level if player and player.is_nova else STAND_IN
        # Seeded by the position alone, so that Nova answers the same cards the same way.
        played = [play.card for play in view.public.plays]
        rng = Random(f"{table.dealt_game.secret}:{view.public.deal}:{view.hand}:{played}")
        if level is Level.GRANDMASTER and len(view.legal) > 1:
            return await self._thinker.run(choose, level, view, rng)
        return choose(level, view, rng)


def _without_pseudonyms(table: Table) -> Table:
    """Someone who has deleted their data leaves the table, and any game that would follow it."""
    for seat, player in enumerate(table.players):
        if player is None or not player.is_pseudonym:
            continue
        if table.status is Status.LOBBY:
            table = without(table, table.user_at(seat))
        elif table.status is Status.LIVE and seat in table.people:
            table = replace(table.applied(Resign(seat)), conceded=True)
    return table
