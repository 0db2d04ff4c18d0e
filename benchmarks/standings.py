"""The boards, stats and start-up, as finished games pile up in one server of 5,000 players.

python -m benchmarks.standings [GAMES ...]
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median

from bot.model.options import DAY
from bot.model.reports import BoardQuery
from bot.model.results import results_of
from bot.model.table import Player, Table
from bot.model.totals import Period, Totals, fold
from bot.store import Store
from bot.store.books import write_totals
from bot.tables.clock import Clock
from bot.tables.hall import Hall, applied, deal

from tests.wire.process import BotProcess
from tests.wire.server import Discord

PLAYERS, GUILD = 5000, 1
# A Sunday night, when the week's board is at its fullest.
NOW = datetime(2026, 11, 29, 23, tzinfo=UTC)


async def fill(store: Store, games: int) -> None:
    """Play one real game, then store it again and again between random pairs over a year."""
    rng, hall = Random(0), Hall(store, Clock(lambda: NOW))
    pair = (Player(1, "Player 1"), Player(2, "Player 2"))
    first = table = await hall.create(deal(Table(guild_id=GUILD, channel_id=1, players=pair)))
    while table.waiting:
        table = applied(table, rng.choice(table.dealt_game.seat_view(table.waiting[0]).legal))
    await hall.commit(first, table)
    model = results_of(table, 1, 0)
    totals: Totals = {}
    async with store.db.transaction() as tx:
        await tx.run("UPDATE games SET delivered = version")
        row = dict(await tx.one("SELECT * FROM games") or {})
        for name in ("results", "standings", "careers", "rivalries", "members", "games"):
            await tx.run(f"DELETE FROM {name}")
        for start in range(1, games + 1, 1000):
            results, seats = [], []
            for game in range(start, start + 1000):
                users = rng.sample(range(1, PLAYERS + 1), 2)
                ended = NOW.timestamp() - 365 * DAY * (1 - game / games)
                margin = rng.randint(1, 40)
                both = [
                    replace(
                        result,
                        game_id=game,
                        user_id=user,
                        opponent_id=other,
                        ended_at=ended,
                        spread=margin if result.won else -margin,
                        skunk=int(margin > 30),
                        accuracy=80.0 if game % 10 == 0 else None,
                    )
                    for result, user, other in zip(model, users, users[::-1], strict=True)
                ]
                fold(totals, both)
                results += map(vars, both)
                seats += [
                    {"game_id": game, "seat": n, "user_id": user, "name": f"Player {user}"}
                    | {"invited": 0, "playing": 0}
                    for n, user in enumerate(users)
                ]
            await tx.put("games", [row | {"id": n} for n in range(start, start + 1000)], "INSERT")
            await tx.put("seats", seats, "INSERT")
            await tx.put("results", results, "INSERT")
        await tx.run("REPLACE INTO members SELECT DISTINCT ?, user_id, name FROM seats", GUILD)
        await write_totals(tx, GUILD, totals)


async def timed(name: str, query: Callable[[int], Awaitable[object]]) -> None:
    times = []
    for user in Random(1).sample(range(1, PLAYERS + 1), 300):
        began = time.perf_counter()
        await query(user)
        times.append(1000 * (time.perf_counter() - began))
    print(f"  {name:<24} median {median(times):5.2f} ms, max {max(times):5.2f} ms", flush=True)


async def measure(store: Store, games: int) -> None:
    def board(query: BoardQuery) -> Callable[[int], Awaitable[object]]:
        return lambda user: store.reports.board(GUILD, user, query, 1, NOW.timestamp())

    for period in (Period.SEASON, Period.MONTH, Period.WEEK):
        await timed(f"leaderboard, {period}", board(BoardQuery("people", period)))
    await timed("leaderboard, by rating", board(BoardQuery("people", by_rating=True)))
    await timed("leaderboard, last page", board(BoardQuery("people", page=PLAYERS)))
    await timed("stats", lambda user: store.reports.stats(GUILD, user, 1, "2026-11-29"))
    await timed("history", lambda user: store.reports.history(GUILD, user))
    if games <= 100_000:
        began = time.perf_counter()
        await store.books.void(GUILD, games // 2)
        print(f"  voiding a game           {time.perf_counter() - began:.1f} s")


async def start_up(folder: str) -> None:
    times = []
    async with Discord() as discord:
        for _ in range(5):
            began = time.perf_counter()
            async with BotProcess(discord, folder):
                times.append(time.perf_counter() - began)
    print(f"  start-up to connected    median {median(times):.2f} s", flush=True)


async def main(sizes: list[int]) -> None:
    for games in sizes:
        with tempfile.TemporaryDirectory() as folder:
            store = Store(Path(folder) / "cribbage.db")
            await store.db.open()
            try:
                if games:
                    await fill(store, games)
                    await store.db.close()
                    await store.db.open()
                print(f"{games:,} games, {store.db.path.stat().st_size / 1e6:.0f} MB", flush=True)
                if games:
                    await measure(store, games)
            finally:
                await store.db.close()
            await start_up(folder)


if __name__ == "__main__":
    asyncio.run(main([int(size) for size in sys.argv[1:]] or [0, 100_000, 1_000_000]))
