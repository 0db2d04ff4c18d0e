"""Where every tap and command arrives, and the one place that tells mistakes from bugs."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from typing import Concatenate, ParamSpec

import discord
from cachetools import LRUCache

from bot.errors import UserError
from bot.messaging.actions import MORE
from bot.messaging.composer import Composer
from bot.messaging.messenger import Messenger
from bot.messaging.reply import Reply
from bot.messaging.request import PrefersText, Request
from bot.messaging.rest import Rest
from bot.messaging.screen import Button, ErrorWithButtons, Screen, rows
from bot.messaging.text import explain
from bot.messaging.trouble import PASSING, Trouble, Undelivered
from engine.errors import CribbageError

log = logging.getLogger(__name__)
_P = ParamSpec("_P")
# Commands and taps that a person may make without making a move; then one a second.
BURST = 60
_NOT_SHOWN = "Discord would not show that. Any move is saved: see `/crib hand`."
_WENT_WRONG = "Something went wrong in the bot. Your games are safe: see `/crib hand`."


class Dispatcher:
    """Runs each interaction's handler, within a rate limit, and leaves none unanswered."""

    def __init__(
        self, rest: Rest, composer: Composer, messenger: Messenger, prefers_text: PrefersText
    ) -> None:
        self._rest, self._composer = rest, composer
        self._messenger, self._prefers_text = messenger, prefers_text
        self._closing = False
        self._in_hand: set[asyncio.Task[object]] = set()
        # When each person's allowance will be whole again.
        self._rested_at: LRUCache[int, float] = LRUCache(10_000)

    async def answer(
        self,
        interaction: discord.Interaction,
        handler: Callable[Concatenate[Request, _P], Awaitable[None]],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> None:
        reply = Reply(interaction, self._rest, self._composer)
        if reply.is_visit:
            self._messenger.visits.note(reply)
        request = Request(interaction, reply, self._messenger, self._prefers_text)
        if task := asyncio.current_task():  # discord.py runs each interaction in its own
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)
        watches = self._rest.calls.watches
        with ExitStack() as unanswered:
            for watch in watches:
                unanswered.enter_context(watch.answering(request.user_id))
            if apology := await self._attempt(request, lambda: handler(request, *args, **kwargs)):
                with suppress(Undelivered):
                    await reply.private(apology)
            await reply.finish()
            for watch in watches if reply.was_lost else ():
                watch.tap_lost(request.user_id)

    async def close(self, patience: float) -> None:
        """Take no more, and finish those in hand."""
        self._closing = True
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=patience)

    async def _attempt(
        self, request: Request, handle: Callable[[], Awaitable[None]]
    ) -> Screen | None:
        if self._closing:
            request.reply.was_lost = True
            return Screen("The bot is restarting. Your games are safe; try again in a moment.")
        if not self._admit(request.user_id):
            return Screen("That is too many commands at once. Wait a few seconds and try again.")
        try:
            await handle()
        except ErrorWithButtons as error:
            return error.screen
        except (UserError, CribbageError) as error:
            return _apology(request, explain(error))
        except Undelivered as error:
            log.warning("The answer to %s was not delivered: %s", _describe(request), error)
            request.reply.was_lost |= error.trouble in PASSING
            if error.trouble is Trouble.UPLOAD_REFUSED:
                return Screen("Discord would not take the file here. Try again in a DM with me.")
            if error.trouble not in (Trouble.LATE, Trouble.ANSWERED, Trouble.TOKEN):
                return _apology(request, _NOT_SHOWN)
        except Exception:
            log.exception("Answering %s failed", _describe(request))
            request.reply.was_lost = True
            return _apology(request, _WENT_WRONG)
        finally:
            if request.made_progress:
                self._rested_at.pop(request.user_id, None)
        return None

    def _admit(self, user_id: int) -> bool:
        now = time.monotonic()
        rested_at = max(self._rested_at.get(user_id, now), now) + 1
        if rested_at > now + BURST + 0.5:
            return False
        self._rested_at[user_id] = rested_at
        return True


def _apology(request: Request, text: str) -> Screen:
    """Advice to use a command is no help to someone who has not added the app, so in a visited
    chat it comes with the button that stands in for commands."""
    stranded = request.is_visit and "`/" in text
    return Screen(text, rows([Button("More", MORE.id()) if stranded else None]))


def _describe(request: Request) -> str:
    """The command, or a button's action and game, but never the cards that follow."""
    interaction = request.interaction
    if interaction.command:
        return f"/{interaction.command.qualified_name} in channel {interaction.channel_id}"
    name, *arguments = str(interaction.custom_id).split(":")[1:] or [""]
    return " ".join(["button", name, *filter(str.isdigit, arguments[:1])])
