"""The Daily Match: one shuffle a UTC day, and one try a person."""

from bot.model.table import NOVA, Closure, Player, Table
from bot.tables.hall import Hall, deal
from engine.nova import Level


async def todays_match(hall: Hall, player: Player) -> Table:
    """This person's try, begun now if need be."""
    assert player.id is not None
    day = hall.clock.today()
    async with hall.lock(("daily", player.id)):
        if game_id := await hall.store.daily.game_of(player.id, day):
            return await hall.get(game_id)
        table = Table(players=(player, NOVA), day=day).at_level(Level.MASTER)
        return await hall.create(deal(table, await hall.store.daily.secret(day)))


async def end_past_days(hall: Hall) -> None:
    today = hall.clock.today()
    for table in await hall.readable(await hall.store.games.open_in(0)):
        if table.day and table.day < today:
            await hall.close(table.id, Closure.DAY_OVER)
    await hall.store.daily.forget_before(today)
