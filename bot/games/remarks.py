"""The few fixed things that players can say to each other during a game."""

from dataclasses import dataclass
from enum import StrEnum


class Phrase(StrEnum):
    """Each value is stored and is in button ids, so it never changes."""

    GOOD_GAME = "gg"
    NICE_HAND = "nice"
    WELL_PLAYED = "well"
    OUCH = "ouch"
    THANKS = "thanks"
    BACK_LATER = "later"
    HERE_NOW = "here"

    @property
    def words(self) -> str:
        return _WORDS[self]


_WORDS = {
    Phrase.GOOD_GAME: "Good game",
    Phrase.NICE_HAND: "Nice hand",
    Phrase.WELL_PLAYED: "Well played",
    Phrase.OUCH: "Ouch",
    Phrase.THANKS: "Thanks",
    Phrase.BACK_LATER: "Back later",
    Phrase.HERE_NOW: "I'm here now",
}


@dataclass(frozen=True, slots=True)
class Remark:
    """A phrase from one seat to another, which stays on the listener's hand until they move."""

    speaker: int
    listener: int
    phrase: Phrase
    calls: bool = False  # it is worth a notice of its own
