"""How many games a person may have, and how often they may challenge another."""

from bot.errors import UserError
from bot.game_messages.screens.lobby import invited
from bot.game_messages.screens.names import text_name
from bot.games.people import People
from bot.games.store import GameStore
from bot.games.table import Closure, Table
from bot.games.tables import Tables
from bot.runtime.clock import MINUTE, Clock
from bot.runtime.tasks import Locks

MAX_OPEN_GAMES = 20
PAUSE = 15 * MINUTE


class Limits:
    """Refuses a game too many, and keeps challenges from pestering anyone."""

    def __init__(self, store: GameStore, tables: Tables, people: People, clock: Clock) -> None:
        self._store, self._tables, self._people, self._clock = store, tables, people, clock
        # Held while a person takes a seat, so that two taps at once cannot pass the limit.
        self.seating = Locks()

    async def check_room(self, user_id: int) -> None:
        if len(await self._store.played_by(user_id)) >= MAX_OPEN_GAMES:
            raise UserError(
                f"You have {MAX_OPEN_GAMES} games open, which is the limit. "
                "Finish or resign one first: see `/crib games`."
            )

    async def guests_to_ping(self, draft: Table, host_id: int) -> tuple[int, ...]:
        """The invited people whom this host has not already pinged within `PAUSE`. The challenge
        is refused if one of them has declined the host within that time."""
        to_ping = []
        for seat in invited(draft):
            guest_id = draft.user_at(seat)
            lately = await self._store.inviting(guest_id, since=self._clock.now() - PAUSE)
            tables = await self._tables.readable(lately)
            tables = [table for table in tables if table.closure is not Closure.EXPIRED]
            earlier = [table for table in tables if table.seat_of(host_id) in table.people]
            if any(table.closure is Closure.DECLINED for table in earlier):
                raise UserError(
                    f"{text_name(draft, seat)} has just declined. "
                    f"You can ask again {PAUSE // MINUTE} minutes after that."
                )
            if not earlier and (await self._people.preferences(guest_id)).pings:
                to_ping.append(guest_id)
        return tuple(to_ping)
