"""Who may see a game's every card, and its record."""

from typing import Any

from bot.errors import UserError
from bot.games.table import Status, Table
from engine.record import write_record


def check_finished(table: Table, user_id: int, place_id: int | None) -> None:
    """Refuse unless this person may look back over the game. Under embargo, only its players may,
    since they have seen its cards already. `place_id` is the server or visited chat that asks."""
    venue, played = table.venue, table.seat_of(user_id) is not None
    if not played and (table.embargoed or place_id != (venue.guild_id or venue.channel_id)):
        raise UserError(f"Game {table.id} was not played by you or in this server.")
    if table.is_open:
        raise UserError("That game is still in play. Its cards stay secret until it is over.")


def record_of(table: Table) -> dict[str, Any]:
    """The game's record. It holds the secret, which gives away every card of the shuffle."""
    if table.is_open or table.embargoed:
        raise UserError("Others are still playing these cards. Come back after midnight UTC.")
    record = write_record(table.dealt_game, table.names)
    if table.status is Status.CLOSED:
        record["ended"] = "closed"
    if table.hinted:
        record["hinted"] = True
    return record
