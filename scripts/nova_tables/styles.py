"""The ways that an opponent may peg: close to the search's own, or by any rule of thumb."""

from dataclasses import replace

import numpy as np

from engine.nova.search.ranks import RANKS, Floats
from engine.nova.search.tables import NovaTables
from engine.rules import KEPT
from scripts.nova_tables.pegging import Choice

_STYLES = 4096
_SEARCHERS = 0.3  # their share of all styles
# The fit is blurred a little, because other good players do not share all her habits.
_SHARPNESS = 0.8


def refit(tables: NovaTables, choices: list[Choice], rng: np.random.Generator) -> NovaTables:
    """New `styles` and `habit`, from the choices that the search made against itself."""
    taste, habit = _fit(tables, choices)
    searchers = round(_SEARCHERS * _STYLES)
    styles = _searchers(_SHARPNESS * taste, searchers, rng), _by_rule(_STYLES - searchers, rng)
    return replace(tables, styles=np.vstack(styles), habit=_SHARPNESS * habit)


def _searchers(taste: Floats, size: int, rng: np.random.Generator) -> Floats:
    steadiness = np.exp(rng.normal(0, 0.3, (size, 1)))
    quirks = rng.normal(0, (0.3, 0.6, 0.2, 0.15, 0.2), (size, 5))
    styles: Floats = steadiness * [*taste, 0, 1] + quirks
    return styles


def _by_rule(size: int, rng: np.random.Generator) -> Floats:
    """Everyone likes points. They differ in how they mind the reply and how surely they choose."""
    steadiness = np.exp(rng.uniform(np.log(0.5), np.log(12), size))
    caution = rng.uniform(0, 2, size)
    fear_of_the_worst = rng.uniform(0, 1, size) * (rng.random(size) < 0.6)
    high_first = rng.normal(0, 0.2, size)
    rule = steadiness * [np.ones(size), -caution, -fear_of_the_worst, high_first]
    return np.column_stack([*rule, rng.uniform(0, 1.2, size)])


def _fit(tables: NovaTables, choices: list[Choice]) -> tuple[Floats, Floats]:
    """The weights on the three traits of scoring, and the habit, that best predict these."""
    piles = np.array([choice.pile for choice in choices])[:, None]
    hands = np.array([(choice.hand * KEPT)[:KEPT] for choice in choices])
    held = np.arange(KEPT) < np.array([len(choice.hand) for choice in choices])[:, None]
    legal = (held & tables.fits[piles, hands]).astype(float)
    played = legal * (hands == np.array([choice.played for choice in choices])[:, None])
    played /= played.sum(1, keepdims=True)
    traits = np.moveaxis(tables.traits(piles, hands)[..., :3], -1, 0) * legal
    cells = (tables.count[piles] * RANKS + hands).ravel()
    size = tables.habit.size
    # Each habit is pulled towards none, as if by a few plays that showed no preference.
    pull = 2.0
    steps = 2 / (np.bincount(cells, legal.ravel(), size) + 4 * pull)
    taste, habit = np.zeros(len(traits)), np.zeros(size)
    for _ in range(600):
        liking = np.einsum("t,tnc->nc", taste, traits) + habit[cells].reshape(hands.shape)
        chance = np.exp(liking) * legal
        error = played - chance / chance.sum(1, keepdims=True)
        taste += np.einsum("nc,tnc->t", error, traits) / len(choices) / traits.var((1, 2))
        habit += steps * (np.bincount(cells, error.ravel(), size) - pull * habit)
    return taste, habit.reshape(-1, RANKS)
