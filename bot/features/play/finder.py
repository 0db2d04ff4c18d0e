"""Which game a command means."""

from collections.abc import Callable

import discord

from bot.errors import UserError
from bot.game_messages import buttons
from bot.game_messages.screens.lobby import waiting_screen
from bot.game_messages.screens.names import label
from bot.games.table import Facts, Player, Table
from bot.games.tables import Tables
from bot.messaging.options import Offers, matching
from bot.messaging.screen import Button, ErrorWithButtons, Screen, Style, rows
from bot.messaging.text import clipped
from engine.calls import listed

_ROW, _MOST_BUTTONS = 5, 25


class TableFinder:
    """Picks among a person's open games, and asks with buttons when it cannot."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def find(
        self,
        interaction: discord.Interaction,
        game: str | None,
        button: Callable[[int], str] = buttons.HAND.id,
        lobbies: bool = False,
    ) -> Table:
        """The one named, or in this channel, or the only one, or the only one waiting for them.
        `button` gives the id that does what was asked, in any one game."""
        if game:
            return await self._tables.get(game_number(game))
        user_id = interaction.user.id
        seated = await self._tables.played_by(user_id)
        tables = [table for table in seated if table.game or lobbies]
        if seated and not tables:
            raise ErrorWithButtons(waiting_screen(seated[-1]))
        if not tables:
            raise UserError("You are not in a game. Start one with `/cribbage`.")
        here = [t for t in tables if t.venue.channel_id == interaction.channel_id]
        waiting = [table for table in tables if table.waits_for(user_id)]
        for candidates in ([t for t in here if t.venue.is_public], tables, waiting):
            if len(candidates) == 1:
                return candidates[0]
        raise ErrorWithButtons(_which_game(tables, user_id, button))

    async def offer_open_games(self, interaction: discord.Interaction, typed: str) -> Offers:
        user_id = interaction.user.id
        tables = await self._tables.played_by(user_id)
        return matching((offer(t, t.seat_of(user_id)) for t in tables if t.game), typed)


def player_of(user: discord.abc.User) -> Player:
    return Player(user.id, user.display_name, user.name)


def game_number(text: str) -> int:
    """Read `12`, `#12`, or a whole line of autocomplete such as `Game 12: won by 4`."""
    words = text.lower().replace("game", " ").replace("#", " ").replace(":", " ").split()
    if not words or not (words[0].isascii() and words[0].isdigit()) or len(words[0]) > 15:
        raise UserError("`game` takes a game's number. Pick one from the list that it offers.")
    return int(words[0])


def opponents(table: Facts, seat: int | None) -> str:
    """Everyone but this seat, with no markup."""
    return listed([label(table, n) for n, p in enumerate(table.players) if p and n != seat])


def score(table: Facts, seat: int | None = None) -> str:
    """This seat's first."""
    if table.view is None:
        return "not started"
    scores = list(table.view.scores)
    scores.insert(0, scores.pop(table.rules.side(seat or 0)))
    return "–".join(map(str, scores))


def offer(table: Facts, seat: int | None = None) -> tuple[str, str]:
    """An open game as a line of autocomplete."""
    return f"Game {table.id}: {opponents(table, seat)} · {score(table, seat)}", str(table.id)


def _which_game(tables: list[Table], user_id: int, button: Callable[[int], str]) -> Screen:
    choices = []
    for table in sorted(tables, key=lambda t: not t.waits_for(user_id))[:_MOST_BUTTONS]:
        seat = table.seat_of(user_id)
        text = f"{clipped(opponents(table, seat), 60) or 'Anyone'} · {score(table, seat)}"
        style = Style.PRIMARY if table.waits_for(user_id) else Style.PLAIN
        choices.append(Button(text, button(table.id), style))
    return Screen(
        "Which game?", rows(*(choices[n : n + _ROW] for n in range(0, len(choices), _ROW)))
    )
