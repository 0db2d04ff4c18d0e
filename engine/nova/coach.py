"""Nova as a coach. She judges as Grandmaster plays, on only what the player could see."""

from engine.cards import Cards
from engine.errors import BadRules, Malformed, OutOfTurn
from engine.game import Game
from engine.nova import _tables
from engine.nova._decisions import weigh
from engine.nova._review import go_over, judge_deal
from engine.nova._throws import split
from engine.nova.advice import Hint, Review, ThrowValue
from engine.nova.levels import searchable
from engine.rules import Phase, Rules
from engine.views import SeatView

__all__ = ["analyze", "hint", "review"]


def analyze(cards: Cards, own_crib: bool) -> tuple[ThrowValue, ...]:
    """All 15 throws of six cards, best first by mean hand and crib."""
    if len(cards) != Rules().dealt:
        raise Malformed(
            f"An analysis takes the six cards you were dealt, not {len(cards)}: "
            "like 5H 5C 6D 7S JD KH."
        )
    for card in cards:
        if cards.count(card) > 1:
            raise Malformed(f"{card} is there twice, and a deck has only one.")
    splits = split(_tables.load(), cards, _tables.DEALER if own_crib else _tables.PONE)
    values = map(
        ThrowValue, splits.throws, splits.keeps, splits.hand.tolist(), splits.crib.tolist()
    )
    return tuple(sorted(values, key=lambda value: -value.total))


def hint(view: SeatView) -> Hint:
    """The throw or card with the best chance of winning, and why."""
    _check_seats(view.public.rules)
    if not view.to_move or view.public.phase not in (Phase.THROW, Phase.PEG):
        raise OutOfTurn("A hint is for when you have a throw to make or a card to play.")
    decision = weigh(_tables.load(), view)
    chance = min(max(float(decision.chances[decision.best]), 0.0), 1.0)
    return Hint(decision.moves[decision.best], chance, decision.praise())


def review(game: Game) -> Review:
    _check_seats(game.state.rules)
    if game.state.outcome is None:
        raise OutOfTurn("That game is still in play. A review waits until it is over.")
    return go_over(_tables.load(), game)


def prepare_review(game: Game, deal: int) -> None:
    """Do one deal's share of a review ahead of it, so that other work can come between deals."""
    _check_seats(game.state.rules)
    judge_deal(_tables.load(), game, deal)


def _check_seats(rules: Rules) -> None:
    if not searchable(rules):
        raise BadRules(f"Nova coaches two-player games only, and this one has {rules.seats}.")
