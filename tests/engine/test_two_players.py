"""Seat 0 is the pone and seat 1 deals."""

import pytest

from engine import Claim, Game, IllegalMove, Phase, Play, Resign, Rules, Throw, parse_cards
from engine.errors import BadRules, NotHeld, OutOfTurn, Past31
from engine.events import Ending, Outcome, Played, SaidGo, Shown, TookGo
from tests.engine.games import events, pegged, staged


def test_the_eighth_card_making_31_scores_two_and_no_more():
    game = staged("AC 2C 4C 6C KC QC", "3D 7D 6D 2D KD QD", starter="9S")
    game = pegged(game, "AC 7D 4C 6D 2C 3D 6C 2D")
    assert events(game, Played, "count", "points")[-1] == (31, 2)
    assert events(game, TookGo) == []


def test_when_neither_can_play_the_last_card_takes_one_and_the_other_leads():
    game = pegged(staged("KC 9C 8C 7C AC 2C", "QD JD 6D 5D AD 2D", starter="3S"), "KC QD 9C")
    assert (game.state.scores, game.state.waiting, game.state.pile) == ((1, 0), (1,), ())


def test_a_player_with_cards_left_plays_on_alone():
    game = staged("AC 3C 2C 4C 7H 8H", "KD QD 9D JD 7S 8S", starter="6S")
    game = pegged(game, "AC KD 3C QD 2C 4C 9D JD")
    assert events(game, SaidGo, "seat") == [(1,)]
    assert events(game, TookGo, "seat", "points", "last_card") == [(0, 1, False), (1, 1, True)]


def test_after_31_the_other_player_leads_and_nothing_pairs_across_counts():
    game = staged("KC TC 9C 8C 2C 3C", "QD AD 8D 7D 2D 3D", starter="4S")
    game = pegged(game, "KC QD TC AD")
    assert (game.state.scores, game.state.waiting) == ((0, 2), (0,))
    game = staged("KC 6C 5C 4C 2C 3C", "QD 5D 8D 7D 2D 3D", starter="4S")
    assert pegged(game, "KC QD 6C 5D 5C").state.scores == (0, 2)


QUIET = ("2C 4D 6S 8H 3C 3D", "2D 4H 6C 8S 7C 7D")
QUIET_PLAY = "2C 4H 6S 8S 4D 2D 8H 6C"


def test_the_show_goes_pone_dealer_crib():
    game = pegged(staged(*QUIET, starter="KH"), QUIET_PLAY)
    shows = [
        (seat, show.crib, n) for seat, show, n in events(game, Shown, "seat", "show", "points")
    ]
    assert shows == [(0, False, 0), (1, False, 0), (1, True, 4)]


def test_the_pone_counts_out_first():
    game = staged("2C 4C 6C 8C 3H 3D", "9D QS TS KS 7H 7D", starter="QH", scores=(118, 117))
    game = pegged(game, "8C KS 4C 9D 2C TS 6C QS")
    assert game.state.back_pegs[0] == 118 and game.state.scores == (121, 120)
    assert events(game, Shown, "seat", "points") == [(0, 4)]


def test_heels_win_the_game_before_any_pegging():
    game = staged(*QUIET, starter="JH", scores=(120, 119))
    assert game.state.outcome == Outcome(1, 1, 0, Ending.PEGGED_OUT)
    with pytest.raises(OutOfTurn, match="over"):
        game.apply(Play(0, game.state.hands[0][0]))


def test_a_winning_count_is_announced_whole_and_recorded_as_121():
    game = staged("4C 5H 6D KS 9C 2S", "6H 7S 8D QC AH 3D", starter="TC", scores=(120, 110))
    game = pegged(game, "4C 6H 5H")
    assert (game.state.events[-1].points, game.state.scores) == (5, (121, 110))


@pytest.mark.parametrize(
    ("target", "loser", "skunk"),
    [(121, 91, 0), (121, 90, 1), (121, 61, 1), (121, 60, 2), (61, 31, 0), (61, 30, 1), (61, 0, 1)],
)
def test_skunk_lines(target, loser, skunk):
    game = staged(*QUIET, starter="JH", scores=(loser, target - 1), target=target)
    assert game.state.outcome == Outcome(1, target - loser, skunk, Ending.PEGGED_OUT)


@pytest.mark.parametrize(
    ("leaver", "other", "margin", "skunk"),
    [
        (0, 0, 10, 0),
        (110, 20, 10, 0),  # leaving while ahead
        (40, 51, 11, 0),
        (40, 70, 30, 0),
        (40, 71, 31, 1),
        (20, 80, 60, 1),
        (20, 81, 61, 2),
        (85, 90, 10, 0),
        (90, 91, 10, 1),  # the winner has passed 90, so the ordinary lines apply
        (91, 120, 29, 0),
        (60, 90, 30, 0),
        (60, 91, 31, 2),
    ],
)
@pytest.mark.parametrize("ending", [Ending.RESIGNED, Ending.TIMEOUT])
def test_leaving_dodges_neither_a_loss_nor_a_skunk(leaver, other, margin, skunk, ending):
    game = staged(*QUIET, starter="KH", scores=(leaver, other))
    state = game.apply(Resign(0, timeout=ending is Ending.TIMEOUT)).state
    assert (state.outcome, state.scores) == (Outcome(1, margin, skunk, ending), (leaver, other))


def test_the_forfeit_rule_to_61():
    short = Rules(target=61)
    assert [short.forfeit(*s) for s in [(5, 30), (30, 31), (31, 60), (0, 60)]] == [
        (25, 0),
        (10, 1),
        (29, 0),
        (60, 1),
    ]


def test_wrong_plays_are_told_apart():
    game = pegged(staged("KC 9C 8C AC 3C 2C", "QD JD 6D 2D AD 5D", starter="3S"), "KC QD 9C")
    nine, jack, eight = parse_cards("9C JD 8C")
    for move, error, words in [
        (Play(0, eight), OutOfTurn, "not your turn"),
        (Play(1, nine), NotHeld, "9♣ is not in your hand"),
        (Play(1, jack), Past31, "J♦ would take the count to 39"),
        (Claim(1, 2), OutOfTurn, "waiting for a card"),
        (Play(2, jack), IllegalMove, "no seat 2"),
        (Resign(-1), IllegalMove, "no seat -1"),
    ]:
        with pytest.raises(error, match=words):
            game.apply(move)


def test_throws_come_in_either_order_and_answer_one_decision():
    game = Game.new(Rules(), "secret")
    first, second = (Throw(seat, game.state.hands[seat][:2]) for seat in (0, 1))
    half = game.apply(second)
    assert half.public_view().decision == game.public_view().decision
    assert half.apply(first).state.hands == game.apply(first).apply(second).state.hands
    assert half.apply(first).state.phase is Phase.PEG
    with pytest.raises(OutOfTurn, match="already thrown"):
        half.apply(second)
    for cards in (first.cards[:1], first.cards[:1] * 2, game.state.hands[0][:3]):
        with pytest.raises(IllegalMove, match="exactly two"):
            game.apply(Throw(0, cards))


def test_printing_a_game_shows_no_hand_and_no_secret():
    game = Game.new(Rules(), "hidden-secret", dealer=0)
    printed = repr(game.apply(Throw(0, game.state.hands[0][:2])))
    assert "hidden-secret" not in printed
    assert not [card for hand in game.state.dealt for card in hand if card.code in printed]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"target": 100}, "61 or 121"),
        ({"seats": 5}, "2, 3 or 4"),
        ({"counting": "guess"}, "auto"),
        ({"seats": 3, "counting": "muggins"}, "three players"),
    ],
)
def test_rules_that_make_no_game_are_refused(settings, words):
    with pytest.raises(BadRules, match=words):
        Rules(**settings)
