import json
from random import Random

import pytest

from engine import Counting, Play, Rules, Throw, parse_card, parse_cards, score_hand
from engine.events import Muggins, Shown
from engine.nova.arena import play_game
from engine.position import read_position, write_move, write_position
from tests.nova.table import (
    DEALER,
    PONE,
    at_random,
    dealt,
    grandmaster,
    nova,
    pegging,
    random_turns,
    to_move,
)


def kept(view):
    return set(view.hand) - set(grandmaster(view).cards)


@pytest.mark.parametrize("target", [61, 121])
def test_she_takes_a_peg_that_wins_now(target):
    # Pairing the 4 invites six in reply, which no longer matters.
    hands = "4C 4D 9H KS 2C 2D", "4H 8D TS QC 3C 3D", "7H"
    game = pegging(*hands, "4C", (target - 3, target - 2), Rules(target))
    assert grandmaster(to_move(game)) == Play(DEALER, parse_card("4H"))


def test_she_wins_now_even_when_she_would_surely_win_later():
    game = pegging("7C 4D 9H KS 2C 2D", "AH 8D TS QC 3C 3D", "6H", "7C", scores=(10, 120))
    assert grandmaster(to_move(game)) == Play(DEALER, parse_card("8D"))


@pytest.mark.parametrize("target", [61, 121])
def test_as_pone_she_keeps_a_sure_winning_count_over_a_higher_average(target):
    hands, rules = ("3S 4S 5C 5H QC KH", "2C 2D 3H 3D 9C 9D"), Rules(target)

    def shows(scores):
        view = dealt(*hands, scores, rules).seat_view(PONE)
        keep = tuple(kept(view))
        return [score_hand(keep, starter) for starter in view.unseen]

    early, late = shows((0, 0)), shows((target - 10, target - 11))
    assert min(late) >= 10 > min(early)
    assert sum(early) > sum(late)


@pytest.mark.parametrize("scores", [(0, 0), (20, 30), (45, 31)])
def test_she_does_not_lead_a_five_early(scores):
    game = pegging("4C 5H 9D KS 2C 7D", "AC 3D 8H QS 6C 6D", "TH", scores=scores)
    assert grandmaster(to_move(game)).card != parse_card("5H")


def test_she_throws_fives_to_her_own_crib_and_not_to_yours():
    hand, other = "5C 5D 7H 8S 9C KH", "AC AD 2H 2S KC KD"
    fives = parse_cards("5C 5D")
    assert grandmaster(dealt(other, hand).seat_view(DEALER)) == Throw(DEALER, fives)
    assert grandmaster(dealt(hand, other).seat_view(PONE)) != Throw(PONE, fives)


def test_with_one_hole_each_to_go_she_keeps_cards_to_peg_with():
    view = dealt("AC AD 2H 2S QC QD", "5C 5D 5H JS 3C 8D", (120, 120)).seat_view(DEALER)
    assert len({card.rank for card in kept(view)}) == 4


def test_cards_she_cannot_see_change_nothing():
    mine = "3C 4D 8H QS 2C KD"
    others = "7C 5D 5H JS 9C 9D", "7C AH 6S TD KC KS", "7C 7D 7H 7S 5C 5S"
    for scores in (0, 0), (112, 115):
        throws = {grandmaster(dealt(mine, other, scores).seat_view(PONE)) for other in others}
        games = [pegging(mine, other, "6H", "4D 7C", scores) for other in others]
        assert len(throws) == len({grandmaster(to_move(game)) for game in games}) == 1


@pytest.mark.parametrize("scores", [(30, 30), (116, 118)])
def test_a_position_gets_the_same_move_as_the_game_it_came_from(scores):
    # Random play is also the oddest that she can meet.
    for seed in range(5):
        for game in random_turns(seed, scores):
            view = to_move(game)
            move = grandmaster(view)
            assert move in view.legal
            position = read_position(json.dumps(write_position(view)))
            assert write_move(grandmaster(position)) == write_move(move)


def test_she_follows_an_opponent_who_passes_up_every_score():
    game = pegging("5C 5D 2H 3S 9C 9D", "AC 5H 5S TD KC KD", "7H", "5C AC 5D TD")
    assert grandmaster(to_move(game)) in to_move(game).legal


@pytest.mark.parametrize("counting", [Counting.HAND, Counting.MUGGINS])
def test_she_counts_truly_by_hand(counting):
    game = play_game([nova("grandmaster"), at_random], "by hand", Rules(61, counting=counting))
    events = [event for moment in game.moments() for event in moment.events]
    shows = [event for event in events if isinstance(event, Shown)]
    assert shows and all(event.claim == event.show.points for event in shows)
    assert not any(isinstance(event, Muggins) for event in events)


def test_her_move_depends_on_nothing_she_was_asked_before():
    views = [to_move(game) for seed in range(3) for game in random_turns(seed)]
    moves = {view: grandmaster(view) for view in views}
    Random(0).shuffle(views)
    assert {view: grandmaster(view) for view in views} == moves
