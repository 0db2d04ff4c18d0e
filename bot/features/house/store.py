"""Reading and saving house rules, which the core keeps with each server."""

import json
from dataclasses import asdict, replace
from typing import Any

from bot.database.connection import Reader, Transaction
from bot.features.house.rules import HouseRules, Wishes
from bot.games.servers import save_server_settings, server_settings
from engine.rules import Counting


async def read_house_rules(read: Reader, guild_id: int) -> HouseRules:
    row = await server_settings(read, guild_id)
    if row is None:
        return HouseRules()
    defaults = json.loads(row["defaults"])
    if defaults.get("counting"):
        defaults["counting"] = Counting(defaults["counting"])
    return HouseRules(row["season"], tuple(json.loads(row["channels"])), Wishes(**defaults))


async def change_house_rules(tx: Transaction, guild_id: int, **changes: Any) -> None:
    rules = replace(await read_house_rules(tx, guild_id), **changes)
    written = json.dumps(sorted(rules.channels)), json.dumps(asdict(rules.defaults))
    await save_server_settings(tx, guild_id, rules.season, *written)
