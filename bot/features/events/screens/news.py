"""Telling the players what has happened."""

from bot.features.events import buttons
from bot.features.events.model.event import ClubEvent, Happening, News
from bot.features.events.screens.words import Names, title
from bot.messaging.screen import MAX_TEXT, Button, Screen, Style, rows
from bot.messaging.text import clipped, lines

# These are only a line on the board, and get no message of their own.
_QUIET = (Happening.JOINED_LATE, Happening.REJOINED, Happening.LEFT)
_MOST_TOLD_AT_ONCE = 8


def sentence(event: ClubEvent, news: News, names: Names) -> str:
    who, game = names.text(news.players), names.versus(news.players)
    return {
        Happening.JOINED_LATE: f"{who} joined late, and plays from the next round.",
        Happening.REJOINED: f"{who} is back from the next round.",
        Happening.LEFT: f"{who} {'forfeited' if event.is_cup else 'left'}.",
        Happening.TIMED_OUT: f"{who} ran out of time, and "
        + ("forfeits the tie." if event.is_cup else "sits out until they tap Join."),
        Happening.WITHDRAWN: f"The organiser withdrew {who}.",
        Happening.REPLAYED: f"{game} is being played again.",
        Happening.VOIDED: f"{game} was struck out, and counts for neither.",
        Happening.VOID_TOO_LATE: f"{game} was voided, but the cup has moved on and stays as it is.",
        Happening.HAND_OF_28: f"🎉 {who} had a **28** hand!",
        Happening.HAND_OF_29: f"🎉 {who} had a **29**, the perfect hand!",
        Happening.CUT_SHORT: f"The organiser cut it short: round {news.round} is the last.",
        Happening.TOO_FEW: "It has ended for want of a second player.",
        Happening.CANCELLED: "The organiser called it off.",
    }[news.what]


def announcement(event: ClubEvent, after: int) -> Screen:
    """A message with the important news since item `after`. With none, it has no text."""
    untold = [news for news in event.news if news.number > after and news.what not in _QUIET]
    if not untold:
        return Screen("")
    names = Names(event.entrants)
    said = [sentence(event, news, names) for news in untold[:_MOST_TOLD_AT_ONCE]]
    if len(untold) > len(said):
        said.append(f"There were {len(untold) - len(said)} more: see the standings.")
    # A game's own messages tell its players of a time-out or a new deal.
    withdrawn = [news.players[0] for news in untold if news.what is Happening.WITHDRAWN]
    pings = tuple(player for player in withdrawn if player > 0)
    text = lines(" ".join([title(event), *(f"<@{player}>" for player in pings)]), *said)
    timed_out = any(news.what is Happening.TIMED_OUT for news in untold)
    can_rejoin = timed_out and event.is_open and not event.is_cup
    rejoin = Button("Join", buttons.JOIN.id(event.id), Style.GO) if can_rejoin else None
    return Screen(clipped(text, MAX_TEXT), rows([rejoin]), pings=pings)
