"""What the Daily Match adds to its games' screens, and its result to share."""

from collections.abc import Sequence
from datetime import date

from bot.game_messages.screens.extras import Extras
from bot.game_messages.screens.names import text_name
from bot.games.table import TableView
from bot.messaging.actions import NUMBER, WORD, action
from bot.messaging.screen import Button, Screen, Style, rows
from bot.messaging.text import lines

DAILY = action("daily").taking(WORD)  # "play" or "board"
SHARE = action("share").taking(NUMBER)


def extras(table: TableView) -> Extras:
    share = Button("Share", SHARE.id(table.id), Style.GO)
    return Extras(
        caption=_title(table),
        result_line="-# The deal can be checked after midnight UTC." if table.embargoed else "",
        result_buttons=(share, Button("Daily board", DAILY.id("board"))),
    )


def share_screen(table: TableView, leads: Sequence[int], streak: int) -> Screen:
    """Who led after each deal, and never a card."""
    assert table.view is not None and table.view.outcome is not None
    outcome = table.view.outcome
    verb, skunks = "lost to" if outcome.winner else "beat", "🦨" * outcome.skunk
    how = "resigned" if table.view.left else f"{verb} Nova by **{outcome.margin}** {skunks}"
    text = lines(
        f"**{_title(table)}**",
        f"{text_name(table, 0)} {how}",
        "".join("🟩" if lead > 0 else "🟪" if lead < 0 else "⬜" for lead in leads),
        f"🔥 {streak} days in a row" if streak > 1 else None,
    )
    return Screen(text, rows([Button("Play today's", DAILY.id("play"), Style.GO)]))


def _title(table: TableView) -> str:
    day = date.fromisoformat(table.origin.key or "")
    return f"Daily Match · {day.day} {day:%b}"
