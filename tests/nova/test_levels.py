"""Casual, Smart and Master think exactly as players are told they do."""

import subprocess
import sys
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from engine import DECK, Counting, Rules, count_hand, parse_card, score_play
from engine.errors import BadRules, OutOfTurn
from engine.nova import Level, choose, levels_for
from engine.nova.arena import play_game
from engine.scoring import Kind, count_of, rank_combinations, total
from tests.nova.table import DEALER, PONE, at_random, dealt, nova, pegging, random_turns, to_move

HANDS = "2C 3D 5H 5S 9C KD", "AC 4D 6H 7S 8C JD"


def choices(level, view, tries=12):
    return {choose(level, view, Random(seed)) for seed in range(tries)}


def cards_played(level, game):
    return {move.card for move in choices(level, to_move(game))}


def test_casual_throws_at_random_among_her_five_best_keeps():
    view = dealt("5C 5D 6H 7S JD KC", "AC 2C 3C 4C 8C 9C").seat_view(PONE)
    points = {
        move: total(list(rank_combinations([c for c in view.hand if c not in move.cards])))
        for move in view.legal
    }
    fifth = sorted(points.values())[-5]
    assert choices(Level.CASUAL, view, 300) == {m for m, n in points.items() if n >= fifth}


def test_casual_plays_any_legal_card():
    view = to_move(pegging("KC QD AH 9S 2C 2D", "JC 3D 4H 5S 6C 6D", "7H", "KC JC"))
    assert choices(Level.CASUAL, view, 40) == set(view.legal)


@pytest.mark.parametrize(("level", "weight"), [(Level.SMART, 0.5), (Level.MASTER, 1)])
@pytest.mark.parametrize("seat", [PONE, DEALER])
def test_smart_and_master_throw_by_mean_show_and_guide(level, weight, seat):
    def worth(hand, throw):
        starters = [card for card in DECK if card not in hand]
        keep = [card for card in hand if card not in throw]
        guide = fmean(
            sum(one.points for one in rank_combinations((*throw, s)) if one.kind is not Kind.RUN)
            for s in starters
        )
        show = fmean(count_hand(keep, starter).points for starter in starters)
        return show + guide * (weight if seat == DEALER else -weight)

    for seed in range(3):
        cards = [card.code for card in Random(seed).sample(DECK, 12)]
        view = dealt(" ".join(cards[:6]), " ".join(cards[6:])).seat_view(seat)
        worths = {throw: worth(view.hand, throw) for throw in combinations(view.hand, 2)}
        for move in choices(level, view, 3):
            assert worths[move.cards] == pytest.approx(max(worths.values()))


def test_smart_takes_the_most_points_or_plays_her_lowest():
    hands = "7C 2D 9H KS 3C 3D", "8C 7D AH QS 4C 4D", "6H"
    assert cards_played(Level.SMART, pegging(*hands)) == {parse_card("2D")}
    assert cards_played(Level.SMART, pegging(*hands, "7C")) == {parse_card("7D")}
    assert cards_played(Level.SMART, pegging(*hands, "7C 8C")) == {parse_card("9H")}


def test_master_weighs_the_worst_reply_then_the_mean_reply_then_rank():
    def worth(view, card):
        pile = (*view.public.pile, card)
        can_reply = view.public.held[1 - view.seat] > 0
        replies = [
            score_play((*pile, reply)) if can_reply and count_of((*pile, reply)) <= 31 else 0
            for reply in view.unseen
        ]
        now = score_play(pile)
        return now - max(replies), now - fmean(replies), card.rank

    for seed in range(25):
        for game in random_turns(seed):
            view = to_move(game)
            move = choose(Level.MASTER, view, Random(seed))
            assert worth(view, move.card) == max(worth(view, one.card) for one in view.legal)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(target=61),
        Rules(seats=3),
        Rules(seats=4),
        Rules(counting=Counting.HAND),
        Rules(counting=Counting.MUGGINS),
    ],
    ids=["121", "61", "three", "partners", "by hand", "muggins"],
)
def test_smart_beats_random_play_in_every_game(rules):
    wins = 0
    for number in range(20):
        side = number % rules.sides
        players = [
            nova("smart") if rules.side(seat) == side else at_random for seat in range(rules.seats)
        ]
        wins += play_game(players, f"variants:{number}", rules).state.outcome.winner == side
    # An equal player would win half of these, or a third with three sides.
    assert wins >= (15 if rules.sides == 2 else 12)


@pytest.mark.parametrize("seats", [3, 4])
def test_grandmaster_plays_only_two_player_games(seats):
    rules = Rules(seats=seats)
    assert Level.GRANDMASTER not in levels_for(rules)
    with pytest.raises(BadRules, match="two-player"):
        play_game([nova("grandmaster")] * seats, "secret", rules)


@pytest.mark.parametrize("level", Level)
def test_nova_moves_only_in_turn(level):
    with pytest.raises(OutOfTurn):
        choose(level, pegging(*HANDS, "QH").seat_view(DEALER), Random(0))


def test_numpy_waits_until_it_is_needed():
    code = "import sys, engine.nova.advice, engine.nova.arena; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
