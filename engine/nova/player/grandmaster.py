"""Grandmaster: the throw or card with the best chance of winning the game.

Importing this loads NumPy, so `levels` waits until she is asked for a move.
"""

from engine.cards import Card, Cards
from engine.nova.search.plays import PeggingTurn, contenders
from engine.nova.search.style import facing
from engine.nova.search.tables import load_tables
from engine.nova.search.throws import weigh_throws
from engine.views import SeatView

__all__ = ["play", "throw"]


def throw(view: SeatView) -> Cards:
    splits, chances = weigh_throws(facing(load_tables(), view), view)
    return splits.throws[int(chances.argmax())]


def play(view: SeatView) -> Card:
    tables = facing(load_tables(), view)
    cards = contenders(tables, view)
    if len(cards) == 1:
        return cards[0]
    return cards[int(PeggingTurn(tables, view).chances(cards).argmax())]
