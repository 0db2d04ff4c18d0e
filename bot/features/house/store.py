"""Reading and saving house rules, which the core keeps with each server."""

import json
import logging
from dataclasses import replace
from typing import Any

from bot.database.connection import Reader, Transaction
from bot.features.house.rules import HouseRules, Wishes
from bot.games.servers import save_server_settings, server_settings
from engine.rules import Counting

log = logging.getLogger(__name__)
_FORM = 1  # of the stored defaults


async def read_house_rules(read: Reader, guild_id: int) -> HouseRules:
    row = await server_settings(read, guild_id)
    if row is None:
        return HouseRules()
    try:
        defaults = _read_defaults(json.loads(row["defaults"]))
    except (ValueError, AttributeError):
        # Every game's end reads these rules, and must not fail for the sake of a default.
        log.warning("The default terms of server %d cannot be read, so it has none", guild_id)
        defaults = Wishes()
    return HouseRules(row["season"], tuple(json.loads(row["channels"])), defaults)


async def change_house_rules(tx: Transaction, guild_id: int, **changes: Any) -> None:
    rules = replace(await read_house_rules(tx, guild_id), **changes)
    written = json.dumps(sorted(rules.channels)), json.dumps(_write_defaults(rules.defaults))
    await save_server_settings(tx, guild_id, rules.season, *written)


def _write_defaults(defaults: Wishes) -> dict[str, Any]:
    return {
        "form": _FORM,
        "target": defaults.target,
        "counting": defaults.counting,
        "clock": defaults.clock,
        "games": defaults.games,
        "skunks": defaults.skunks,
        "private": defaults.private,
        "threads": defaults.threads,
    }


def _read_defaults(stored: dict[str, Any]) -> Wishes:
    """Version 1.1.0 wrote the first form without its number. A missing term was never set."""
    if stored.get("form", 1) != _FORM:
        raise ValueError("unknown form of defaults")
    return Wishes(
        target=stored.get("target"),
        counting=Counting(stored["counting"]) if stored.get("counting") else None,
        clock=stored.get("clock"),
        games=stored.get("games"),
        skunks=stored.get("skunks"),
        private=stored.get("private"),
        threads=stored.get("threads"),
    )
