"""A table as it is written in the games and seats tables, and back."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.model.options import Options
from bot.model.table import Closure, Player, Status, Table, Wait
from engine.game import Game
from engine.moves import parse_move
from engine.nova import Level
from engine.rules import RULES_VERSION, Counting, Rules
from engine.shuffle import SHUFFLE_VERSION

_PLAIN = ("told", "first_dealer", "hinted", "number", "conceded", "asked_at", "paused")
_LEVELS = ("level", "next_level", "easiest")


def facts_json(table: Table) -> str:
    options, rules = table.options, table.options.rules
    facts = {name: getattr(table, name) for name in (*_PLAIN, *_LEVELS)}
    facts.update(closure=table.closure, wait=table.wait, games_won=table.games_won)
    facts.update(target=rules.target, seats=rules.seats, counting=rules.counting)
    facts.update(clock=options.clock, games=options.games, skunks=options.skunks)
    return json.dumps(facts, separators=(",", ":"))


def seat_rows(table: Table) -> list[dict[str, object]]:
    playing = table.people if table.is_open else ()
    return [
        {
            "game_id": table.id,
            "seat": seat,
            "user_id": player.id,
            "name": player.name,
            "invited": player.invited,
            "playing": seat in playing,
        }
        for seat, player in enumerate(table.players)
        if player
    ]


def read_table(row: sqlite3.Row, seats: Sequence[sqlite3.Row]) -> Table:
    """Replay a stored game. Raises whatever the damage causes."""
    if (row["rules_version"], row["shuffle_version"]) != (RULES_VERSION, SHUFFLE_VERSION):
        raise ValueError("unknown rules or shuffle version")
    facts: dict[str, Any] = json.loads(row["facts"])
    rules = Rules(facts["target"], facts["seats"], Counting(facts["counting"]))
    seated = {s["seat"]: Player(s["user_id"], s["name"], bool(s["invited"])) for s in seats}
    same = {name: facts[name] for name in _PLAIN}
    same.update({name: Level(facts[name]) for name in _LEVELS})
    same.update({name: row[name] for name in ("id", "guild_id", "channel_id", "version")})
    table = Table(
        day=row["day"],
        follows=row["follows"],
        closure=facts["closure"] and Closure(facts["closure"]),
        options=Options(rules, facts["clock"], facts["games"], facts["skunks"]),
        players=tuple(seated.get(seat) for seat in range(rules.seats)),
        games_won=tuple(facts["games_won"]),
        wait=Wait(facts["wait"]),
        **same,
    )
    if row["secret"] is not None:
        game = Game.new(rules, row["secret"], table.first_dealer)
        for move in row["moves"].split():
            game = game.apply(parse_move(move))
        table = table.with_game(game)
    status = Status(row["status"])
    if status not in (table.status, Status.CLOSED):
        raise ValueError("the moves do not lead to the stored status")
    return replace(table, status=status)
