"""She learns how an opponent pegs from the cards that they have played."""

from dataclasses import replace
from random import Random

import pytest

from engine import Phase, Play, Rules, score_play
from engine.nova.arena import play_game
from engine.nova.search.belief import turns_taken
from engine.nova.search.ranks import rank_of
from engine.nova.search.style import MOST_SOLVED, facing, read_style
from engine.nova.search.tables import load_tables
from engine.scoring import playable
from tests.nova.table import at_random, grandmaster, nova, pegging, to_move

TABLES = load_tables()


def pegs_by(preference):
    def player(view, rng):
        if view.public.phase is not Phase.PEG:
            return at_random(view, rng)
        pile = view.public.pile
        return max(view.legal, key=lambda move: preference(pile, move.card))

    return player


HIGH_FIRST = pegs_by(lambda pile, card: (score_play((*pile, card)), card.rank))
LOW_FIRST = pegs_by(lambda pile, card: (score_play((*pile, card)), -card.rank))


def past(opponent, secret="style"):
    """A game's pegging, with the opponent in seat 1."""
    return play_game([at_random, opponent], secret, Rules()).public_view().pegged_before


def after(deals, view):
    return replace(view, public=replace(view.public, pegged_before=deals))


def test_the_turns_read_back_are_the_turns_that_were_faced():
    for secret in map(str, range(8)):
        game = play_game([at_random] * 2, secret, Rules())
        faced = []
        for before, move, _, _ in game.moments():
            view, other = before.seat_view(1), before.seat_view(0).hand
            if isinstance(move, Play) and move.seat == 1 and before.deal < game.state.deal:
                pile = view.public.pile
                said_go = pile and view.public.plays[-1].seat == 1
                assert not (said_go and playable(other, pile))
                cards = rank_of(move.card), sorted(map(rank_of, view.hand))
                faced.append((TABLES.pile_of(pile), 0 if said_go else len(other), *cards))
        read = [one for deal in game.state.pegged_before for one in turns_taken(TABLES, deal, 1)]
        assert faced and [(*spot, ranks[0], sorted(ranks)) for *spot, ranks in read] == faced


def test_a_stranger_has_the_average_style_and_is_half_solved():
    style, share = read_style(TABLES, (), 1)
    assert style == pytest.approx(TABLES.styles.mean(0))
    assert share == TABLES.solved_share == 0.5


def test_she_tells_a_player_who_searches_from_one_with_a_rule_of_thumb():
    def shares(player):
        return [read_style(TABLES, past(player, secret), 1).solved_share for secret in "abc"]

    by_rule, searching = shares(LOW_FIRST), shares(nova("grandmaster"))
    assert max(by_rule) < 0.25 and sum(by_rule) < sum(searching) / 2
    assert max(searching) == MOST_SOLVED


@pytest.mark.parametrize("secret", ["a", "b", "c"])
def test_she_learns_which_card_is_likelier(secret):
    view = to_move(pegging("4C 5H 9D KS 2C 7D", "AC 3D 8H QS 6C 6D", "TH"))

    def nine_to_three(opponent):
        appeal = facing(TABLES, after(past(opponent, secret), view)).appeal(0)
        return appeal[8] / appeal[2]

    assert nine_to_three(HIGH_FIRST) > 1 > nine_to_three(LOW_FIRST)


def test_she_learns_that_a_random_player_is_careless_of_points():
    for_points = [read_style(TABLES, past(player), 1).style[0] for player in (at_random, LOW_FIRST)]
    assert for_points[0] < 1.5 < 4 < for_points[1]


def test_what_she_learns_changes_her_card():
    habits, differ = [past(LOW_FIRST), past(nova("master"))], 0
    for seed in range(12):
        cards = [f"{rank}{suit}" for rank in "A23456789TJQK" for suit in "CDHS"]
        Random(seed).shuffle(cards)
        view = to_move(pegging(" ".join(cards[:6]), " ".join(cards[6:12]), cards[12]))
        moves = [grandmaster(after(deals, view)) for deals in habits]
        differ += moves[0] != moves[1]
    assert differ


def test_a_view_remembers_only_cards_that_were_played_face_up():
    game = play_game([at_random] * 2, "faces", Rules())
    played = [(m.move.seat, m.move.card) for m in game.moments() if isinstance(m.move, Play)]
    remembered = [play for deal in game.public_view().pegged_before for play in deal]
    assert remembered == played[: 8 * (game.state.deal - 1)]
