"""The coach's work, for the thinking worker. NumPy and the tables load there alone."""

from engine.cards import Cards
from engine.game import Game
from engine.nova.advice import Hint, Review, ThrowValue
from engine.views import SeatView


def hint(view: SeatView) -> Hint:
    from engine.nova import coach

    return coach.hint(view)


def analyze(cards: Cards, own_crib: bool) -> tuple[ThrowValue, ...]:
    from engine.nova import coach

    return coach.analyze(cards, own_crib)


def prepare_review(game: Game, deal: int) -> None:
    from engine.nova import coach

    coach.prepare_review(game, deal)


def review(game: Game) -> Review:
    from engine.nova import coach

    return coach.review(game)
