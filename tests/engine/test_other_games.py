"""Three players, partners, counting by hand and muggins. The last seat deals."""

import pytest

from engine import Call, Claim, Counting, Cut, Game, IllegalMove, Phase, Resign, Rules, Throw
from engine.cards import parse_cards
from engine.errors import OutOfTurn
from engine.events import Claimed, Ending, Muggins, Outcome, SaidGo, Shown, Slip, TookGo
from tests.engine.games import events, pegged, random_game, staged

THREE = ("KC 9C 2C AC 7C", "QD 9D 8D 7D 6D", "TH 9H 8H 4H 6H")
FOUR = ("KC 9C 3C 2C 7C", "5D 9D 8D 7D 6D", "TH 9H 8H 4H 6H", "6S 8S QS KS 7S")
FOUR_PLAY = "KC 5D TH 6S 9C 7D 4H KS 3C 8D 9H QS 2C 9D 8H 8S"


def three(**details):
    return staged(*THREE, blind="5S", **{"starter": "3S"} | details)


def test_three_players_go_round_to_the_left():
    game = pegged(three(), "KC QD TH AC")
    assert (game.state.scores, game.state.waiting) == ((2, 0, 0), (1,))
    game = pegged(game, "9D 8H 9C 4H")
    assert events(game, SaidGo, "seat") == [(1,), (0,)]
    assert (events(game, TookGo, "seat"), game.state.waiting) == ([(2,)], (0,))
    game = pegged(game, "2C 8D 9H 7D")
    shows = events(game, Shown, "seat", "show")
    assert [(seat, show.crib) for seat, show in shows] == [(0, 0), (1, 0), (2, 0), (2, 1)]
    assert set(shows[-1][1].cards) == set(parse_cards("7C 6D 6H 5S"))


def test_three_players_have_no_skunks():
    state = three(starter="JS", scores=(10, 50, 119)).state
    assert state.outcome == Outcome(2, 71, 0, Ending.PEGGED_OUT)


def test_three_play_on_until_one_is_left():
    game = three(scores=(20, 70, 40)).apply(Resign(0))
    assert (game.state.left[0].margin, game.state.left[0].skunk) == (50, 0)
    assert (game.state.outcome, game.state.waiting) == (None, (0,))
    with pytest.raises(IllegalMove, match="already left"):
        game.apply(Resign(0))
    game = pegged(game, "KC").apply(Resign(1, timeout=True))
    assert game.state.outcome == Outcome(2, 10, 0, Ending.TIMEOUT)


def test_partners_share_a_score_and_a_crib():
    game = staged(*FOUR, starter="AS")
    assert [game.seat_view(seat).own_crib for seat in range(4)] == [False, True, False, True]
    assert pegged(game, "KC 5D TH 6S").state.scores == (0, 4)
    assert events(pegged(game, FOUR_PLAY), Shown, "seat") == [(0,), (1,), (2,), (3,), (3,)]


def test_partners_can_be_skunked():
    state = staged(*FOUR, starter="JS", scores=(90, 119)).state
    assert state.outcome == Outcome(1, 31, 1, Ending.PEGGED_OUT)


def test_a_side_plays_on_until_both_partners_have_left():
    game = staged(*FOUR, starter="AS", scores=(30, 65)).apply(Resign(0)).apply(Resign(1))
    assert [(gone.margin, gone.skunk) for gone in game.state.left] == [(35, 1), (10, 0)]
    assert game.state.outcome is None
    assert game.apply(Resign(2)).state.outcome == Outcome(1, 35, 1, Ending.RESIGNED)


def at_the_show(counting, scores=(0, 0)):
    """The pone holds 4, the dealer 2 and the crib 4. The dealer has just pegged 3."""
    hands = ("2C 4C 6C 8C 3H 3D", "9D QS TS KS 7H 7D")
    game = staged(*hands, starter="QH", counting=counting, scores=scores)
    return pegged(game, "8C KS 4C 9D 2C TS 6C QS")


def test_by_hand_the_pone_cuts():
    game = Game.new(Rules(counting=Counting.HAND), "secret", dealer=0)
    for seat in (0, 1):
        game = game.apply(Throw(seat, game.state.hands[seat][:2]))
    assert (game.state.phase, game.state.starter) == (Phase.CUT, None)
    with pytest.raises(OutOfTurn):
        game.apply(Cut(0))
    assert game.apply(Cut(1)).state.starter is not None


@pytest.mark.parametrize(("claim", "pegs"), [(0, 0), (3, 3), (4, 4), (29, 4)])
def test_by_hand_a_low_claim_stands_and_a_high_one_is_corrected(claim, pegs):
    game = at_the_show(Counting.HAND).apply(Claim(0, claim))
    assert game.state.scores == (pegs, 3)
    assert [(s.show.points, s.claim) for s in game.public_view().shows] == [(4, claim)]
    assert (game.state.phase, game.state.waiting) == (Phase.CLAIM, (1,))


def test_by_hand_a_missed_point_can_lose_the_game():
    game = at_the_show(Counting.HAND, (117, 116))
    assert game.apply(Claim(0, 4)).state.outcome.winner == 0
    assert game.apply(Claim(0, 3)).apply(Claim(1, 2)).state.outcome.winner == 1
    with pytest.raises(IllegalMove, match="0 to 29"):
        game.apply(Claim(0, 30))


@pytest.mark.parametrize("claim", [0, 3, 4, 29])
def test_a_learner_pegs_the_true_count_whatever_the_claim(claim):
    game = at_the_show(Counting.LEARN).apply(Claim(0, claim))
    assert (game.state.scores, events(game, Claimed, "points", "claim")) == ((4, 3), [(4, claim)])
    assert [(s.show.points, s.claim) for s in game.public_view().shows] == [(4, claim)]
    assert (game.state.phase, game.state.waiting) == (Phase.CLAIM, (1,))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_learners_game_is_the_automatic_one_with_claims_and_no_cuts(seats):
    learning = random_game(Rules(61, seats, Counting.LEARN), 0)
    game = Game.new(Rules(61, seats), learning.secret, learning.opening.dealer)
    for move in learning.moves:
        if not isinstance(move, Claim):
            game = game.apply(move)
    assert (game.state.scores, game.state.outcome) == (
        learning.state.scores,
        learning.state.outcome,
    )


@pytest.mark.parametrize(
    ("claim", "call", "scores", "slips"),
    [
        (4, 0, (4, 3), []),
        (1, 0, (1, 3), []),
        (1, 2, (1, 5), [(1, 2, Slip.MISSED)]),
        (1, 9, (1, 6), [(1, 3, Slip.MISSED)]),
        (4, 2, (6, 3), [(0, 2, Slip.FALSE_CALL)]),
        (7, None, (4, 6), [(1, 3, Slip.OVERCLAIMED)]),
    ],
)
def test_muggins(claim, call, scores, slips):
    game = at_the_show(Counting.MUGGINS).apply(Claim(0, claim))
    if call is not None:
        assert game.public_view().shows == (), "the true count would tell the caller what to call"
        game = game.apply(Call(1, call))
    assert (game.state.scores, events(game, Muggins, "seat", "points", "slip")) == (scores, slips)
    assert (game.state.phase, game.state.face_up.seat) == (Phase.CLAIM, 1)


def test_in_muggins_whoever_reaches_121_first_wins():
    game = at_the_show(Counting.MUGGINS, (117, 117))
    assert game.apply(Claim(0, 9)).state.scores == (121, 120)
    assert game.apply(Claim(0, 3)).apply(Call(1, 1)).state.scores == (120, 121)


def test_in_partners_muggins_the_opponent_on_the_left_calls():
    game = pegged(staged(*FOUR, starter="AS", counting=Counting.MUGGINS), FOUR_PLAY)
    callers = []
    while game.state.phase is Phase.CLAIM:
        game = game.apply(Claim(game.state.waiting[0], 0))
        callers += game.state.waiting
        game = game.apply(Call(callers[-1], 0))
    assert callers == [1, 2, 3, 0, 0]


def test_counting_may_be_given_as_stored_text():
    assert at_the_show("muggins").apply(Claim(0, 0)).state.phase is Phase.CALL
    assert at_the_show("auto").state.scores == (4, 9)
