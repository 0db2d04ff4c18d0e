"""Hands to practise counting."""

from random import Random

from engine.cards import DECK
from engine.scoring import BEST_HAND, Show, count_hand

CHOICES = 8
_IMPOSSIBLE = (19, 25, 26, 27)
_SCORES = [points for points in range(BEST_HAND + 1) if points not in _IMPOSSIBLE]
# The best of a few hands is taken, since most hands at random have little to count.
_DEALT = 6


def hand_to_count(seed: int) -> tuple[Show, list[int]]:
    """A hand or a crib, and some totals in order, with the true one at no fixed place."""
    rng = Random(f"count:{seed}")
    crib = rng.random() < 0.2
    hands = (rng.sample(DECK, 5) for _ in range(_DEALT))
    show = max((count_hand(five[:4], five[4], crib) for five in hands), key=lambda one: one.points)
    first = _SCORES.index(show.points) - rng.randrange(CHOICES)
    first = min(max(first, 0), len(_SCORES) - CHOICES)
    return show, _SCORES[first : first + CHOICES]
