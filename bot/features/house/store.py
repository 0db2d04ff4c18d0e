"""Reading and saving house rules, which the core keeps with each server."""

import json
from collections.abc import Collection
from dataclasses import asdict

from bot.database.connection import Reader, Transaction
from bot.features.house.rules import HouseRules, Wishes
from bot.games.servers import save_server_setting, server_settings
from engine.rules import Counting


async def read_house_rules(read: Reader, guild_id: int) -> HouseRules:
    row = await server_settings(read, guild_id)
    if row is None:
        return HouseRules()
    defaults = json.loads(row["defaults"])
    if defaults.get("counting"):
        defaults["counting"] = Counting(defaults["counting"])
    return HouseRules(row["season"], tuple(json.loads(row["channels"])), Wishes(**defaults))


async def set_season(tx: Transaction, guild_id: int, season: int) -> None:
    await save_server_setting(tx, guild_id, "season", season)


async def set_channels(tx: Transaction, guild_id: int, channels: Collection[int]) -> None:
    await save_server_setting(tx, guild_id, "channels", json.dumps(sorted(channels)))


async def set_defaults(tx: Transaction, guild_id: int, defaults: Wishes) -> None:
    await save_server_setting(tx, guild_id, "defaults", json.dumps(asdict(defaults)))
