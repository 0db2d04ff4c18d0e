"""The shipped solved play, and the compiled walker that makes and measures it."""

import shutil
from copy import copy
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from engine import DECK
from engine.nova.search import equilibrium
from engine.nova.search.belief import read_opponent
from engine.nova.search.plays import options
from engine.nova.search.ranks import BEFORE, SETS, number, rank_of, set_of
from engine.nova.search.tables import in_proportion, load_tables
from engine.nova.search.tree import LEAD, SPAN, Search, Stakes
from scripts.nova_solver.best_reply import follower, lead, stand_in
from scripts.nova_solver.spots import Spots
from scripts.nova_solver.walker import COMPILER, Kind, Strategy, Walker
from tests.nova.table import DEALER, PONE, random_turns, to_move

TABLES = load_tables()
# The stand-in knows no suits, so in these a flush is kept as often as any other hand.
SUITLESS = replace(TABLES, kept=TABLES.kept[:, [0, 0]])
DECKS = DECK, DECK[:20], DECK[:8] + DECK[28:]
compiled = pytest.mark.skipif(not shutil.which(COMPILER), reason="needs a C compiler")


@pytest.fixture(scope="module")
def spots():
    return Spots(TABLES)


@pytest.mark.parametrize("held", equilibrium.CHOOSING)
def test_solved_play_always_picks_one_card_that_fits(spots, held):
    replies, piles = spots.where[held]
    parts, fits = equilibrium.parts(piles, held, replies), TABLES.fits[piles]
    assert not parts[~fits].any()
    totals = np.zeros((len(piles), len(SETS[held])), dtype=int)
    for rank, hands in enumerate(BEFORE[held]):
        totals[:, hands] += parts[:, rank]
    assert (totals == equilibrium.PARTS * fits[:, SETS[held][:, 0]]).all()


@pytest.mark.parametrize("deck", DECKS, ids=["all", "low", "gos"])
def test_every_turn_of_real_pegging_has_a_row(spots, deck):
    known = {held: set(zip(*where, strict=True)) for held, where in spots.where.items()}
    for seed in range(150):
        for game in random_turns(seed, deck=deck):
            view = to_move(game)
            public = view.public
            said_go = public.pile and public.plays[-1].seat == view.seat
            replies = 0 if said_go else public.held[1 - view.seat]
            assert (replies, TABLES.pile_of(public.pile)) in known[len(view.hand)]


def test_solved_play_makes_fifteen_and_seldom_leads_a_five():
    five, king = 4, 12
    alone = TABLES.assuming(1)
    assert alone.picks(TABLES.after[0, king], 4, 3)[five, number((9, 10, 11))] > 0.8
    assert alone.picks(0, 4, 4)[five, number((3, 8, king))] < 0.1


def for_points(view):
    """Her own search's mean lead after each card, seeing only what the stand-in sees."""
    played = [play.card for play in view.public.plays]
    blind = SimpleNamespace(
        seat=view.seat,
        own_crib=view.own_crib,
        public=view.public,
        unseen=tuple(card for card in DECK if card not in (*view.hand, *played)),
    )
    held, belief, *_ = read_opponent(SUITLESS, blind)
    stakes = Stakes(LEAD[None], np.zeros(len(belief), dtype=int), (SPAN, SPAN))
    hand, cards = [rank_of(card) for card in view.hand], options(view)
    pile, tried = TABLES.pile_of(view.public.pile), [rank_of(card) for card in cards]
    values = Search(TABLES, pile, hand, tried, held, belief, stakes).values
    return dict(zip(tried, values, strict=True))


@compiled
def test_the_stand_in_picks_the_card_that_her_search_likes_best_for_points():
    spots = Spots(SUITLESS)
    walker, her = Walker(spots), stand_in(spots, SUITLESS)
    at_random, held = Strategy(Kind.BY_TABLE, spots.at_random), set()
    # As the dealer only: the pone's first search takes the whole tree.
    play = follower(walker.root(at_random, her))
    for seed in range(40):
        for game in random_turns(seed, deck=DECKS[seed % 3]):
            view = to_move(game)
            if view.seat == DEALER and len(options(view)) > 1:
                values = for_points(view)
                assert values[rank_of(play(view).card)] == pytest.approx(
                    max(values.values()), abs=1e-4
                )
                held.add(len(view.hand))
    assert held == {2, 3, 4}


@compiled
@pytest.mark.parametrize("deck", DECKS, ids=["all", "low", "gos"])
def test_the_walker_scores_a_deal_as_the_engine_does(spots, deck):
    low_first = TABLES.fits * 1e-9 ** np.arange(13)
    table = spots.tabulate(lambda piles, held, _: in_proportion(low_first[piles], held)).round()
    player = Strategy(Kind.BY_TABLE, table)

    def lowest(view):
        return view.legal[0]

    for seed in range(6):
        game = next(random_turns(seed, deck=deck))
        # Tables in which each role keeps just this hand.
        kept = np.zeros_like(TABLES.kept)
        for role in PONE, DEALER:
            kept[role, :, set_of(game.seat_view(role).hand)] = 1
        one_deal = copy(spots)
        one_deal.tables = replace(TABLES, kept=kept)
        role = seed % 2
        expected = lead(game, role, lowest, lowest)
        assert Walker(one_deal).lead(role, player, player) == pytest.approx(expected, abs=1e-4)
