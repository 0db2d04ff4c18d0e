"""A person's settings and data."""

import asyncio
import gzip
import json
from dataclasses import replace
from typing import Any

from bot.actions.ask import Ask
from bot.screens import dialogs
from bot.screens.ids import UnknownButton
from bot.screens.screen import Screen
from bot.tables import privacy

_UPLOAD_LIMIT = 8 * 2**20


async def settings(ask: Ask, asked: dict[str, bool | None]) -> None:
    preferences = await ask.store.people.preferences(ask.user_id)
    changes: dict[str, Any] = {name: on for name, on in asked.items() if on is not None}
    if changes:
        preferences = replace(preferences, **changes)
        await ask.store.people.prefer(ask.user_id, preferences)
    await ask.reply.in_place(dialogs.settings_screen(preferences))


async def switch(ask: Ask, name: str, on: bool) -> None:
    name = name.replace("-", "_")
    if name not in dialogs.SETTINGS:
        raise UnknownButton
    await settings(ask, {name: on})


async def explain_privacy(ask: Ask) -> None:
    await ask.reply.private(dialogs.privacy_screen())


async def export(ask: Ask) -> None:
    await ask.reply.think()
    file = await asyncio.to_thread(_packed, await privacy.export(ask.hall, ask.user_id))
    text = "Everything stored about you. A game still in play shows only what your seat can see."
    await ask.reply.private(Screen(text, file=file))


def _packed(data: dict[str, Any]) -> tuple[str, bytes]:
    packed = json.dumps(data, ensure_ascii=False).encode()
    if len(packed) > _UPLOAD_LIMIT:
        return "cribbage-data.json.gz", gzip.compress(packed)
    return "cribbage-data.json", packed


async def forget(ask: Ask, confirmed: bool) -> None:
    if not confirmed:
        await ask.reply.in_place(dialogs.confirm_forget())
        return
    await privacy.forget(ask.hall, ask.user_id)
    await ask.reply.in_place(Screen("Your data is deleted. Messages already posted are not."))
