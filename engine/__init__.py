"""The game of cribbage, with no I/O, clock or global randomness.

The names in `__all__` here and in `engine.nova` are the public interface.
"""

from engine.cards import DECK, Card, parse_card, parse_cards
from engine.errors import CribbageError, IllegalMove, ImpossibleRecord, Malformed
from engine.game import Game
from engine.moves import Call, Claim, Cut, Move, Play, Resign, Throw
from engine.record import read_record, replay, write_record
from engine.rules import Counting, Phase, Rules
from engine.scoring import count_hand, count_play, score_hand, score_play
from engine.views import PublicView, SeatView

__all__ = [
    "DECK",
    "Call",
    "Card",
    "Claim",
    "Counting",
    "CribbageError",
    "Cut",
    "Game",
    "IllegalMove",
    "ImpossibleRecord",
    "Malformed",
    "Move",
    "Phase",
    "Play",
    "PublicView",
    "Resign",
    "Rules",
    "SeatView",
    "Throw",
    "count_hand",
    "count_play",
    "parse_card",
    "parse_cards",
    "read_record",
    "replay",
    "score_hand",
    "score_play",
    "write_record",
]
