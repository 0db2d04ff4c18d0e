"""Every way the engine says no. Each message is fit to show to a player."""


class CribbageError(Exception):
    """The base of all the engine's errors."""


class Malformed(CribbageError):
    """Text that is not a card, a record or a position."""


class BadRules(CribbageError):
    """Settings that do not make a game."""


class IllegalMove(CribbageError):
    """A well-formed move that the rules forbid now."""


class OutOfTurn(IllegalMove):
    """The game is not waiting for this move from this seat."""


class NotHeld(IllegalMove):
    """The card is not in the player's hand."""


class Past31(IllegalMove):
    """The card would take the count past 31."""


class ImpossibleRecord(CribbageError):
    """A readable record of a game that cannot have happened."""
