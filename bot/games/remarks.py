"""The few fixed things that players can say to each other during a game."""

from dataclasses import dataclass
from enum import StrEnum


class SetPhrase(StrEnum):
    """Something that a player can say. Its value is stored and is in button ids, so never
    changes."""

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
    SetPhrase.GOOD_GAME: "Good game",
    SetPhrase.NICE_HAND: "Nice hand",
    SetPhrase.WELL_PLAYED: "Well played",
    SetPhrase.OUCH: "Ouch",
    SetPhrase.THANKS: "Thanks",
    SetPhrase.BACK_LATER: "Back later",
    SetPhrase.HERE_NOW: "I'm here now",
}


@dataclass(frozen=True, slots=True)
class Remark:
    """A phrase from one seat to another, which stays on the listener's hand until they move."""

    speaker: int
    listener: int
    phrase: SetPhrase
    calls: bool = False  # it is worth a notice of its own
