"""Where every tap and command arrives, and the one place that tells mistakes from bugs."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

import discord

from bot.actions.ask import Ask, explain
from bot.delivery.courier import Courier
from bot.delivery.reply import Reply
from bot.delivery.trouble import Trouble, Undelivered
from bot.errors import UserError
from engine.errors import CribbageError

log = logging.getLogger(__name__)
_P = ParamSpec("_P")
# Commands and taps that a person may make without making a move; then one a second.
BURST = 60


class Desk:
    def __init__(self, courier: Courier) -> None:
        self.courier = courier
        self._closing = False
        self._in_hand: set[asyncio.Future[None]] = set()
        # When each person's allowance will be whole again, least recently used first.
        self._rested: OrderedDict[int, float] = OrderedDict()

    async def answer(
        self,
        interaction: discord.Interaction,
        action: Callable[Concatenate[Ask, _P], Awaitable[None]],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> None:
        ask = Ask(Reply(interaction), self.courier)
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._in_hand.add(done)
        try:
            apology = await self._attempt(ask, lambda: action(ask, *args, **kwargs))
            with suppress(Undelivered):
                if apology:
                    await ask.tell(apology)
            await ask.reply.finish()
        finally:
            self._in_hand.discard(done)
            done.set_result(None)

    async def close(self, patience: float) -> None:
        """Take no more, and finish those in hand."""
        self._closing = True
        if self._in_hand and patience:
            await asyncio.wait(self._in_hand, timeout=patience)

    async def _attempt(self, ask: Ask, action: Callable[[], Awaitable[None]]) -> str | None:
        if self._closing:
            return "The bot is restarting. Your games are safe; try again in a moment."
        if not self._admit(ask.user_id):
            return "That is too many commands at once. Wait a few seconds and try again."
        try:
            await action()
        except (UserError, CribbageError) as error:
            return explain(error)
        except Undelivered as error:
            log.warning("The answer to %s was not delivered: %s", _describe(ask), error)
            if error.trouble not in (Trouble.LATE, Trouble.TOKEN):
                return "Discord would not show that. Any move is saved: see `/crib hand`."
        except Exception:
            log.exception("Answering %s failed", _describe(ask))
            return "Something went wrong in the bot. Your games are safe: see `/crib hand`."
        finally:
            if ask.moved:
                self._rested.pop(ask.user_id, None)
        return None

    def _admit(self, user_id: int) -> bool:
        now = self.courier.hall.clock.now()
        while self._rested and next(iter(self._rested.values())) <= now:
            self._rested.popitem(last=False)
        rested = max(self._rested.get(user_id, now), now) + 1
        if rested > now + BURST:
            return False
        self._rested[user_id] = rested
        self._rested.move_to_end(user_id)
        return True


def _describe(ask: Ask) -> str:
    """The command, or a button's action and game, but never the cards that follow."""
    interaction = ask.interaction
    if interaction.command:
        return f"/{interaction.command.qualified_name} in channel {interaction.channel_id}"
    return "button " + " ".join(str(interaction.custom_id).split(":")[1:3])
