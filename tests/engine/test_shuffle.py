from collections import Counter
from itertools import pairwise, permutations
from math import sqrt
from pathlib import Path
from random import Random

import pytest

from engine import DECK, Counting, Malformed, Rules, read_record, shuffle, write_record
from engine.cards import codes
from engine.record import mismatches
from tests.engine import checker
from tests.engine.games import VARIANTS, random_game, variant_name

SECRET = "0123456789abcdef" * 4
COMMITMENT = "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e"
TOP_OF_DEAL_1 = "JC 7C 5S 9S AH 4C 9D 4S JS JD 7S JH 4H"


def record_of(rules, seed=0):
    return write_record(random_game(rules, seed), "ABCD"[: rules.seats])


def test_the_shuffle_never_changes_and_is_the_one_documented():
    assert shuffle.commitment(SECRET) == COMMITMENT
    assert codes(shuffle.shuffled(SECRET, "deal:1"))[:13] == TOP_OF_DEAL_1.split()
    assert codes(shuffle.shuffled(SECRET, "cut:1"))[:4] == ["2H", "4D", "9D", "TS"]
    page = (Path(__file__).parents[2] / "docs/fairness.md").read_text(encoding="utf-8")
    assert SECRET in page and COMMITMENT in page and TOP_OF_DEAL_1 in page


def assert_even(counts, cells, freedom):
    """Pearson's statistic is within four standard deviations of its mean."""
    expected = counts.total() / cells
    statistic = sum(n * n for n in counts.values()) / expected - counts.total()
    assert abs(statistic - freedom) < 4 * sqrt(2 * freedom)


def test_the_shuffle_is_uniform():
    # Secrets and labels that differ in one character are the hardest case for it.
    decks = [shuffle.shuffled(f"{n // 10:064x}", f"deal:{n % 10 + 1}") for n in range(10_000)]
    places = Counter(pair for deck in decks for pair in enumerate(deck))
    assert_even(places, 52 * 52, 52 * 51)
    neighbours = Counter(deck[n : n + 2] for deck in decks for n in (0, 2, 4))
    assert_even(neighbours, 52 * 51, 52 * 51 - 1)
    fives = set(DECK[16:20])
    orders = Counter(tuple(card for card in deck if card in fives) for deck in decks)
    assert set(orders) == set(permutations(fives))
    assert_even(orders, 24, 23)
    assert_even(Counter((a[0], b[0]) for a, b in pairwise(decks)), 2704, 2703)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_cut_favours_no_seat_and_ties_are_cut_again(seats):
    cuts = [shuffle.cut_for_deal(str(n), seats) for n in range(600)]
    assert_even(Counter(dealer for dealer, _ in cuts), seats, seats - 1)
    ties = [n for n, (_, rounds) in enumerate(cuts) if len(rounds) > 1]
    assert ties and all(cuts[n][0] == checker.first_dealer(str(n), seats) for n in ties)


@pytest.mark.parametrize("rules", VARIANTS, ids=variant_name)
def test_a_checker_written_from_the_docs_accepts_every_game(rules):
    assert all(checker.is_fair(record_of(rules, seed)) for seed in (0, 2))


def card_places(value):
    """The container and key of every card in a deal."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(item, str):
            yield value, key
        elif isinstance(item, list):
            yield from card_places(item)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_any_one_altered_card_is_caught(seats):
    record, rng = record_of(Rules(61, seats, Counting.AUTO)), Random(seats)
    del record["deals"][2:]
    assert not list(mismatches(read_record(record)))
    for number, deal in enumerate(record["deals"], 1):
        for place, key in card_places(deal):
            true = place[key]
            place[key] = rng.choice([card for card in codes(DECK) if card != true])
            assert next(mismatches(read_record(record))).startswith(f"Deal {number}:")
            place[key] = true


def test_a_card_swapped_all_through_a_deal_is_caught_by_the_secret_alone():
    record = record_of(Rules())
    del record["deals"][1:]
    deal = record["deals"][0]
    used = {place[key] for place, key in card_places(deal)}
    old, new = deal["thrown"][0][0], next(card for card in codes(DECK) if card not in used)
    for place, key in card_places(deal):
        place[key] = new if place[key] == old else place[key]
    (found,) = mismatches(read_record(record))
    assert found.startswith("Deal 1: seat 0 was dealt") and not checker.is_fair(record)


@pytest.mark.parametrize("key", ["secret", "commitment"])
def test_an_altered_proof_is_caught(key):
    record = record_of(Rules())
    text = record["shuffle"][key]
    for n in range(len(text)):
        altered = dict(record["shuffle"])
        altered[key] = text[:n] + "01"[text[n] == "0"] + text[n + 1 :]
        assert "commitment" in next(mismatches(read_record(record | {"shuffle": altered})))


def test_a_dealer_that_the_cut_did_not_give_is_caught():
    proof = {"secret": SECRET, "commitment": COMMITMENT, "cut": True}
    record = record_of(Rules()) | {"shuffle": proof, "deals": []}
    wrong = 1 - checker.first_dealer(SECRET, 2)
    assert "first dealer" in next(mismatches(read_record(record | {"dealer": wrong})))


def test_a_record_with_no_proof_cannot_be_checked():
    with pytest.raises(Malformed, match="nothing to check"):
        next(mismatches(read_record(record_of(Rules()) | {"shuffle": None})))
