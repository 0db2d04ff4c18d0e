"""The SQL of house rules."""

import json
from collections.abc import Collection
from dataclasses import asdict

from bot.database.connection import Reader, Transaction
from bot.features.house.rules import HouseRules, Wishes
from engine.rules import Counting


async def read_house_rules(read: Reader, guild_id: int) -> HouseRules:
    row = await read.one("SELECT * FROM guilds WHERE guild_id = ?", guild_id)
    if row is None:
        return HouseRules()
    defaults = json.loads(row["defaults"])
    if defaults.get("counting"):
        defaults["counting"] = Counting(defaults["counting"])
    return HouseRules(row["season"], tuple(json.loads(row["channels"])), Wishes(**defaults))


async def set_season(tx: Transaction, guild_id: int, season: int) -> None:
    await _set(tx, guild_id, "season", season)


async def set_channels(tx: Transaction, guild_id: int, channels: Collection[int]) -> None:
    await _set(tx, guild_id, "channels", json.dumps(sorted(channels)))


async def set_defaults(tx: Transaction, guild_id: int, defaults: Wishes) -> None:
    await _set(tx, guild_id, "defaults", json.dumps(asdict(defaults)))


async def _set(tx: Transaction, guild_id: int, column: str, value: object) -> None:
    await tx.run(
        f"INSERT INTO guilds (guild_id, {column}) VALUES (?1, ?2)"
        f" ON CONFLICT (guild_id) DO UPDATE SET {column} = ?2",
        *(guild_id, value),
    )
