"""The array search and its tables, against plain code built on the engine's own scoring."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from engine import DECK, parse_card, parse_cards, score_hand, score_play
from engine.nova.search.belief import dealt_belief, read_opponent
from engine.nova.search.plays import PeggingTurn, options
from engine.nova.search.ranks import COPIES, SETS, number, rank_of, set_of, ways
from engine.nova.search.shows import POINTS, crib_chances, hand_chances
from engine.nova.search.tables import load_tables
from engine.nova.search.throws import weigh_throws
from engine.nova.search.tree import LEAD, SPAN, Search, Stakes
from engine.scoring import count_of, playable, score_ranks
from tests.nova.table import DEALER, PONE, dealt, pegging, random_turns, to_move

TABLES = load_tables()


def plain_search(turn, view, card):
    """The worth of playing `card`, by recursion over one visible history at a time."""
    worth, kinds, needs = turn.stakes

    def peg(score, who, points):
        if score[0] >= needs[0] or score[1] >= needs[1]:
            return score
        return (score[0] + points * (who == 0), score[1] + points * (who == 1))

    def lay(pile, card, score, who):
        pile = (*pile, card)
        return () if count_of(pile) == 31 else pile, peg(score, who, score_play(pile))

    def play(card, pile, hand, theirs, score):
        pile, score = lay(pile, card, score, 0)
        return reply(pile, [held for held in hand if held != card], theirs, score, last=0)

    def mine(pile, hand, theirs, score):
        if cards := playable(hand, pile):
            return max(play(card, pile, hand, theirs, score) for card in cards)
        return reply(pile, hand, theirs, score, last=1)

    def reply(pile, hand, theirs, score, last):
        if not (pile or hand or theirs[0][0]):
            return sum(chance * worth[kind][score] for _, kind, chance in theirs)
        state = 0
        for laid in pile:
            state = TABLES.after[state, rank_of(laid)]
        # If the mover did not play last, and it is not a new count, the mover has said go.
        picks = TABLES.picks(state, len(theirs[0][0]) or 1, 0 if pile and last else len(hand))
        branches = defaultdict(list)
        for cards, kind, chance in theirs:
            able = playable(cards, pile)
            for card in set(able):
                rest = list(cards)
                rest.remove(card)
                branches[card].append((rest, kind, chance * picks[rank_of(card), set_of(rest)]))
            if not able:
                branches[None].append((cards, kind, chance))
        total = 0
        for card, hands in branches.items():
            if card is not None:
                after, pegged = lay(pile, card, score, 1)
                total += mine(after, hand, hands, pegged)
            elif playable(hand, pile):
                total += mine(pile, hand, hands, score)
            elif last == 0:
                total += reply((), hand, hands, peg(score, 0, bool(pile)), last)
            else:
                total += mine((), hand, hands, peg(score, 1, bool(pile)))
        return total

    sets = SETS[turn.belief.held]
    theirs = [
        ([DECK[4 * rank] for rank in sets[n]], kinds[n], turn.belief.chance[n])
        for n in np.flatnonzero(turn.belief.chance)
    ]
    return play(card, view.public.pile, view.hand, theirs, (0, 0))


@pytest.mark.parametrize("scores", [(40, 50), (117, 116)])
@pytest.mark.parametrize("deck", [DECK, DECK[:20], DECK[:8] + DECK[28:]], ids=["all", "low", "gos"])
def test_the_search_agrees_with_plain_recursion(scores, deck):
    checked = set()
    for seed in range(3):
        for game in random_turns(seed, scores, deck):
            view = to_move(game)
            turn = PeggingTurn(TABLES, view)
            # A handful of the hands believed in keeps the recursion short.
            chance = turn.belief.chance.copy()
            possible = np.flatnonzero(chance).tolist()
            chance[Random(seed).sample(possible, max(len(possible) - 4, 0))] = 0
            turn.belief = turn.belief._replace(chance=chance / chance.sum())
            cards = options(view)
            expected = [plain_search(turn, view, card) for card in cards]
            # Only the tie-break on points past the finish may differ.
            assert turn.chances(cards) == pytest.approx(expected, abs=2e-6)
            assert turn.outcomes(cards).sum((1, 2)) == pytest.approx(1)
            checked.add(turn.belief.held)
    assert checked >= {1, 2, 3, 4}


def test_the_worked_example_at_the_top_of_the_search():
    five, six, nine, jack = map(rank_of, parse_cards("5C 6C 9C JC"))
    belief = np.zeros(13)
    belief[[six, jack]] = 0.4, 0.6
    for_points = Stakes(LEAD[None], np.zeros(13, dtype=int), (SPAN, SPAN))
    pile, hand = TABLES.pile_of(parse_cards("KC QC")), [five, nine]
    search = Search(TABLES, pile, hand, hand, 1, belief, for_points)
    assert search.values == pytest.approx([0.8, 3.2])


@pytest.mark.parametrize("scores", [(50, 45), (108, 103)])
@pytest.mark.parametrize("seat", [PONE, DEALER])
def test_a_throw_is_worth_the_mean_of_the_peggings_that_follow_it(scores, seat):
    hands = "2H 3H 7H JH 5C 9D", "4C 6C 8D JS AD QC"
    view = dealt(*hands, scores).seat_view(seat)
    splits, chances = weigh_throws(TABLES, view)
    split = splits.throws.index(tuple(sorted(parse_cards(hands[seat])[4:])))
    ends = np.outer(splits.pegged[split, seat], splits.pegged[split, 1 - seat])
    after_cut = []
    for starter in view.unseen:
        other = " ".join([card.code for card in view.unseen if card != starter][:6])
        both = (hands[PONE], other) if seat == PONE else (other, hands[DEALER])
        turn = PeggingTurn(TABLES, pegging(*both, starter.code, scores=scores).seat_view(seat))
        worth, kinds, _ = turn.stakes
        by_kind = (worth[:, : len(ends), : len(ends)] * ends).sum((1, 2))
        after_cut.append((by_kind[kinds] * turn.belief.chance).sum())
    assert chances[split] == pytest.approx(np.mean(after_cut), abs=0.002)


def test_piles_score_as_the_engine_does():
    rng = Random(1)
    for _ in range(3000):
        low = rng.randrange(11)
        stock = DECK[4 * low : 4 * (low + rng.randint(2, 7))] if rng.random() < 0.8 else DECK
        pile, state = (), 0
        for card in rng.sample(stock, 8):
            if playable([card], pile):
                pile = (*pile, card)
                assert TABLES.points[state, rank_of(card)] == score_play(pile), pile
                state = TABLES.after[state, rank_of(card)]
                assert TABLES.count[state] == count_of(pile) % 31


def test_shows_score_as_the_engine_does():
    rng = Random(2)
    for _ in range(1000):
        cards = rng.sample(DECK, 5)
        assert TABLES.show[set_of(cards[:4]), rank_of(cards[4])] == score_ranks(cards)


def test_ways_counts_every_hand_once():
    assert ways(np.full(13, 4), 4).sum() == 270_725
    assert ways(np.array([1, 3] + [4] * 11), 3)[number((0, 1, 1))] == 3


@pytest.mark.parametrize("throw", ["5H JH", "7C 8D", "2S 2D"])
def test_the_mean_crib_is_that_of_every_crib_counted(throw):
    mine = parse_cards(throw)
    unseen = tuple(card for card in DECK if card not in (*mine, *parse_cards("AH JC 6S KD")))
    starters = parse_cards("4H JD 9C")
    means = (crib_chances(TABLES, PONE, [mine], starters, unseen)[0] * POINTS).sum(1)
    for starter, mean in zip(starters, means, strict=True):
        pairs = list(combinations([card for card in unseen if card != starter], 2))
        points = [score_hand((*mine, *pair), starter, crib=True) for pair in pairs]
        weights = [TABLES.thrown[PONE, set_of(pair)] for pair in pairs]
        assert mean == pytest.approx(np.average(points, weights=weights), abs=1e-6)


def test_a_good_players_hand_averages_about_eight():
    chances = hand_chances(TABLES, dealt_belief(TABLES, PONE, DECK), DECK)
    assert chances.sum(1) == pytest.approx(1)
    assert 7.7 < (chances * POINTS).sum(1).mean() < 8.3


def test_the_first_dealer_wins_about_56_percent():
    assert 0.55 < 1 - TABLES.pone_wins[121, 121] < 0.57


def test_a_hole_nearer_home_never_hurts():
    wins = TABLES.pone_wins[1:, 1:]
    assert np.diff(wins, axis=0).max() < 1e-6
    assert np.diff(wins, axis=1).min() > -1e-6


def holds(view, rank):
    belief = read_opponent(TABLES, view)
    return belief.chance[COPIES[belief.held][:, rank_of(parse_card(rank + "C"))] > 0].sum()


def test_a_go_rules_out_the_cards_that_would_have_fitted():
    view = to_move(pegging("KC 6D AH 2S 9C 9D", "QC 8D 9H TS 3C 3D", "7H", "KC QC 6D"))
    assert view.seat == PONE
    assert [holds(view, rank) for rank in "A2345"] == [0] * 5
    assert holds(view, "6") > 0


def test_a_fifteen_passed_up_makes_a_five_unlikely_but_possible():
    hands = "KC 4D 2H 2S 9C 9D", "8C 5D 9H TS 3C 3D", "7H"
    passed_up = holds(to_move(pegging(*hands, "KC 8C")), "5")
    no_chance = holds(to_move(pegging(*hands, "4D 8C")), "5")
    assert 0 < passed_up < no_chance / 2


def test_a_card_seen_leaves_fewer_of_its_rank_to_hold():
    # With every keep alike and every card led at random, only the count of cards unseen matters.
    plain = replace(TABLES, kept=np.ones_like(TABLES.kept), styles=np.zeros((1, 5))).assuming(0)
    view = to_move(pegging("QC 6D AH 2S 9C 9D", "4C 8D 9H TS 3C 3D", "7H", "QC"))
    belief = read_opponent(plain, view)
    queens = belief.chance @ COPIES[3][:, rank_of(parse_card("QC"))]
    assert queens == pytest.approx(3 * 3 / len(view.unseen))


def test_cards_of_one_suit_suggest_a_flush_and_two_suits_rule_it_out():
    def flush(dealer, played):
        view = to_move(pegging("AC 2D 3S 4S 9C 9D", dealer, "7C", played))
        assert view.seat != DEALER
        return read_opponent(TABLES, view).flush.sum()

    one = flush("8H KH 6H TS 3C 3D", "AC 8H")
    assert flush("8H KH 6H TS 3C 3D", "AC 8H 2D KH") > 2 * one > 0
    assert flush("8H KS 6H TS 3C 3D", "AC 8H 2D KS") == 0
