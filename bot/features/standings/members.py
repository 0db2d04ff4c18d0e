"""Naming players, and finding one that a moderator names."""

import re
from collections.abc import Sequence

from bot.errors import UserError
from bot.games.table import Player
from bot.messaging.text import bare_name
from render.names import told_apart

_ID = re.compile(r"(?:<@!?)?([0-9]{1,19})>?")


def names_of(players: Sequence[Player], drawn: bool = False) -> tuple[str, ...]:
    """A name for each player that no other of them has, for text or for a picture."""
    return told_apart([(player.name, player.username) for player in players], drawn)


def in_full(player: Player) -> str:
    """With no markup, and with the username if it differs, so as to leave no doubt."""
    name, same = bare_name(player.name), player.username.casefold() in ("", player.name.casefold())
    return name if same else f"{name} ({bare_name(player.username)})"


def find(ranked: Sequence[Player], typed: str) -> int:
    """The id of whoever has this name, username, mention or id."""
    typed = typed.strip()
    wanted = typed.removeprefix("@").casefold()
    found = [p for p in ranked if typed == str(p.id)]
    found = found or [p for p in ranked if wanted in (p.name.casefold(), p.username.casefold())]
    if len(found) > 1:
        raise UserError("More than one player has that name. Pick from the list offered.")
    if found:
        return found[0].id
    if (number := _ID.fullmatch(typed)) and int(number[1]) < 2**63:
        return int(number[1])
    raise UserError("Nobody on this server's boards has that name. Pick from the list offered.")
