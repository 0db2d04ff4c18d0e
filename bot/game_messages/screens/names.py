"""What the players at a table are called."""

from bot.games.table import Facts
from bot.messaging.text import bare_name, escape
from render.names import told_apart


def label(table: Facts, seat: int) -> str:
    """A seat's name with no markup."""
    player, name = table.players[seat], _names(table, drawn=False)[seat]
    return name if player and player.is_nova else bare_name(name)


def text_name(table: Facts, seat: int) -> str:
    """A seat's name for message text."""
    return escape(label(table, seat))


def side_name(table: Facts, side: int) -> str:
    return " & ".join(text_name(table, seat) for seat in table.rules.seats_of(side))


def picture_names(table: Facts) -> tuple[str, ...]:
    return _names(table, drawn=True)


def _names(table: Facts, drawn: bool) -> tuple[str, ...]:
    return told_apart([(p.name, p.username) if p else ("", "") for p in table.players], drawn)
