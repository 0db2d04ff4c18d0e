"""What an event, its players and its rounds are called."""

from collections.abc import Iterable, Sequence

from bot.features.events.model.event import NOVA, ClubEvent, Entrant
from bot.features.events.model.standings import Scorecard
from bot.messaging.text import NAME_END, NAME_START, bare_name, escape, signed
from engine.calls import listed
from render.names import drawn_name, told_apart

_LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final")


class Names:
    """Each player's label, unlike the others': for a picture, for alt text, and for a message."""

    def __init__(self, entrants: Sequence[Entrant]) -> None:
        ids = [*(entrant.id for entrant in entrants), NOVA]
        people = [*((entrant.name, entrant.username) for entrant in entrants), ("Nova", "")]
        self.drawn = dict(zip(ids, told_apart(people, drawn=True), strict=True))
        self.bare = dict(zip(ids, map(bare_name, told_apart(people)), strict=True))

    def text(self, players: Iterable[int], most: int = 4) -> str:
        return some([escape(self.bare[player]) for player in players], most)

    def versus(self, players: Iterable[int]) -> str:
        return " v ".join(self.text([player]) for player in players)


def some(items: Sequence[str], most: int) -> str:
    """`Ann, Bob and 3 more`."""
    return listed(items if len(items) <= most else [*items[:most], f"{len(items) - most} more"])


def title(event: ClubEvent) -> str:
    return f"**{NAME_START}{escape(event.name)}{NAME_END}**"


def drawn_title(event: ClubEvent) -> str:
    drawn = drawn_name(event.name, 0)
    return f"Club {event.format}" if drawn == drawn_name("", 0) else drawn


def cup_round(number: int, rounds: int) -> str:
    to_come = rounds - number
    return _LAST_ROUNDS[to_come] if to_come < len(_LAST_ROUNDS) else f"Last {2 ** (to_come + 1)}"


def spoken_total(card: Scorecard) -> str:
    """As a club says it: game points, games won and spread."""
    return f"{card.game_points}/{card.wins} {signed(card.spread)}"


def ordinal(number: int) -> str:
    suffixes = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{suffixes.get(number % 10, 'th')}"
