"""One tap or command, with everything that answering it needs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord

from bot.delivery.courier import Courier
from bot.delivery.hand import Hand
from bot.delivery.reply import Reply
from bot.errors import UserError
from bot.model.table import Player, Table
from bot.screens.screen import Screen
from bot.screens.text import escape
from bot.store import Store
from bot.tables.hall import Hall
from bot.tables.playing import seat_at
from engine.errors import CribbageError


@dataclass
class Ask:
    reply: Reply
    courier: Courier
    moved: bool = False  # whether it made a move, which excuses it from the rate limit

    @property
    def hall(self) -> Hall:
        return self.courier.hall

    @property
    def store(self) -> Store:
        return self.hall.store

    @property
    def interaction(self) -> discord.Interaction:
        return self.reply.interaction

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def player(self) -> Player:
        return Player(self.user_id, self.interaction.user.display_name)

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise UserError("That belongs to a server, so ask in one of its channels.")
        return self.interaction.guild_id

    async def tell(self, text: str) -> None:
        await self.reply.private(Screen(text))

    async def publish(self, screen: Screen) -> None:
        """Answer for everyone to see: by a new message if the answer came too late to be one."""
        if await self.reply.public(screen) is None:
            channel_id = self.interaction.channel_id or 0
            await self.courier.mail.send(channel_id, lambda: screen, str(self.interaction.id))

    async def table(self, game: str | None) -> Table:
        """The open game that a command means."""
        if game:
            return await self.hall.get(game_number(game))
        return pick_table(await self.hall.tables_of(self.user_id), self.interaction)

    @asynccontextmanager
    async def hand(self, table: Table) -> AsyncIterator[Hand]:
        """This person's hand, with its background edits held back."""
        seat = seat_at(table, self.user_id)
        hand = (await self.courier.stage(table)).hands[seat]
        async with hand.held():
            hand.notify(None)
            yield hand


def pick_table(tables: list[Table], interaction: discord.Interaction) -> Table:
    """The game in this channel, or the only one, or the only one that is waiting for them."""
    user_id = interaction.user.id
    dealt = [table for table in tables if table.game]
    if not dealt:
        raise UserError("You are not in a game. Start one with `/cribbage`.")
    here = [table for table in dealt if table.channel_id == interaction.channel_id]
    waiting = [table for table in dealt if table.seat_of(user_id) in table.waiting]
    for candidates in (here, dealt, waiting):
        if len(candidates) == 1:
            return candidates[0]
    raise UserError("You have several games open. Choose one with the `game` option.")


def game_number(text: str) -> int:
    """Read `12`, `#12`, or a whole line of autocomplete such as `Game 12: won by 4`."""
    words = text.lower().replace("game", " ").replace("#", " ").replace(":", " ").split()
    if not words or not (words[0].isascii() and words[0].isdigit()) or len(words[0]) > 15:
        raise UserError("`game` takes a game's number. Pick one from the list that it offers.")
    return int(words[0])


def explain(error: UserError | CribbageError) -> str:
    """The engine's messages can quote what was typed, so they are made plain."""
    return escape(str(error)) if isinstance(error, CribbageError) else str(error)
