"""The Say button, and building the feature."""

from dataclasses import replace

from cachetools import TTLCache

from bot.errors import UserError
from bot.feature import Core, Feature
from bot.features.company.courier import Courier
from bot.features.company.screens import SAY_PHRASE, phrases_for, phrases_screen
from bot.game_messages import buttons
from bot.game_messages.screens.notices import said_line
from bot.games.moves import playing_seat, seat_at
from bot.games.remarks import Remark, SetPhrase
from bot.games.service import GameService
from bot.games.store import GameStore
from bot.games.table import Table
from bot.games.tables import Tables
from bot.messaging.request import HiddenFromChat, Request
from bot.messaging.router import route
from bot.messaging.screen import Screen
from bot.runtime.clock import DAY, MINUTE, Clock

MOST_UNANSWERED = 2  # remarks to one player between two of their moves
# "I'm here now" notifies again only once the turn's own notice is this old.
CALLS_AFTER = 10 * MINUTE
LAST_WORD_WITHIN = 3 * DAY  # of a game's end


class Company:
    """Passes a phrase on: to the others' hands in a live game, and as a message after one."""

    def __init__(
        self, games: GameService, tables: Tables, store: GameStore, courier: Courier, clock: Clock
    ) -> None:
        self._games, self._tables, self._store = games, tables, store
        self._courier, self._clock = courier, clock
        # The game and seat of each player who has already said something after their game.
        self._spoken = TTLCache[tuple[int, int], bool](10_000, LAST_WORD_WITHIN, clock.play_time)

    async def offer(self, request: Request, game_id: int) -> None:
        table = await self._tables.get(game_id)
        seat_at(table, request.user_id)
        await request.private(phrases_screen(table))

    async def say(self, request: Request, game_id: int, phrase: SetPhrase) -> None:
        table, now = await self._tables.get(game_id), self._clock.play_time()
        if phrase not in phrases_for(table):
            raise UserError("The game has moved on since. Tap **Say** again.")
        if table.is_open:
            await self._games.change(game_id, lambda t: _said(t, request.user_id, phrase, now))
        else:
            await self._last_word(request, table, phrase)
        await request.in_place(Screen(f"💬 You said “{phrase.words}”."))

    async def _last_word(self, request: Request, table: Table, phrase: SetPhrase) -> None:
        seat = seat_at(table, request.user_id)
        if self._clock.play_time() - await self._store.changed_at(table.id) > LAST_WORD_WITHIN:
            raise UserError("That game ended too long ago to say anything of it now.")
        if (table.id, seat) in self._spoken:
            raise UserError("You have had your say about that game.")
        self._spoken[table.id, seat] = True
        others = [p.id for p in table.players if p and p.id > 0 and p.id != request.user_id]
        line = said_line(table, seat, [phrase])
        # Acknowledge first. If the line were the tap's answer, the list could not be edited after.
        await request.reply.defer()
        if not await self._courier.send(request, table.venue, others, line):
            del self._spoken[table.id, seat]
            if request.is_visit and request.channel_id == table.venue.channel_id:
                raise HiddenFromChat
            raise UserError("I could not reach them from here. Try **Say** on the result itself.")


def _said(table: Table, user_id: int, phrase: SetPhrase, now: float) -> Table:
    """The table with this phrase added for each other player, within `MOST_UNANSWERED`."""
    seat, remarks = playing_seat(table, user_id), list(table.remarks)
    calls = phrase is SetPhrase.HERE_NOW and now - table.asked_at >= CALLS_AFTER
    for other in table.people:
        unanswered = [r.phrase for r in table.remarks if (r.speaker, r.listener) == (seat, other)]
        if other != seat and phrase not in unanswered and len(unanswered) < MOST_UNANSWERED:
            remarks.append(Remark(seat, other, phrase, calls and other in table.waiting))
    if len(remarks) == len(table.remarks):
        raise UserError("They will see what you have said. You can say more once they have moved.")
    return replace(table, remarks=tuple(remarks))


def build(core: Core) -> Feature:
    courier = Courier(core.people, core.channels, core.messenger)
    company = Company(core.games, core.tables, core.store, courier, core.clock)
    return Feature(routes=[route(buttons.SAY, company.offer), route(SAY_PHRASE, company.say)])
