"""Pairing a night's rounds while people come and go."""

from collections import Counter
from random import Random

import pytest

from bot.features.events.model.pairing import NOVA, pair_round


@pytest.mark.parametrize("seed", range(12))
def test_nova_meets_nobody_again_before_she_has_met_everyone_present(seed):
    random, played, met_nova = Random(seed), [], Counter()
    for number in range(1, 10):
        present = random.sample(range(1, 7), random.choice((3, 5)))
        pairs = pair_round(present, played, number, 9)
        (opponent,) = next(set(pair) - {NOVA} for pair in pairs if NOVA in pair)
        assert met_nova[opponent] == min(met_nova[player] for player in present)
        met_nova[opponent] += 1
        played += pairs
