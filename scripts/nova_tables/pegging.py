"""Pegging for points: what each keep is worth, and how the search plays against itself."""

from typing import NamedTuple

import numpy as np

from engine.cards import DECK
from engine.events import Played, TookGo
from engine.game import Game
from engine.moves import Deal, Play, Throw, TurnUp
from engine.nova.search.belief import read_opponent
from engine.nova.search.openings import answer_leads, try_leads
from engine.nova.search.ranks import COPIES, RANKS, SETS, Floats, Ints, rank_of, set_of, ways
from engine.nova.search.tables import DEALER, MOST_PEGGED, PONE, NovaTables
from engine.nova.search.tree import LEAD, SPAN, Search, Stakes
from engine.rules import KEPT, Phase, Rules
from engine.scoring import playable
from engine.state import opening

_FOR_POINTS = Stakes(LEAD[None], np.zeros(len(SETS[KEPT]), dtype=np.intp), (SPAN, SPAN))


class Choice(NamedTuple):
    pile: int
    hand: list[int]
    played: int


class Pegged(NamedTuple):
    choices: list[Choice]
    scored: list[tuple[int, int]]  # role and points, in order


def study_keep(tables: NovaTables, keep: int) -> tuple[Floats, Floats]:
    """The keep's rows of `NovaTables.pegged` and `NovaTables.leads`."""
    hand = SETS[KEPT][keep].tolist()
    ranks = sorted(set(hand))
    dealt = tables.kept[:, 0] * ways(4 - COPIES[KEPT][keep], KEPT)
    dealt /= dealt.sum(1, keepdims=True)

    searches = list(try_leads(tables, hand, dealt[DEALER], _FOR_POINTS))
    leads = np.zeros(RANKS)
    leads[ranks] = [search.values[0] for search in searches]
    as_pone = searches[int(leads[ranks].argmax())].outcomes()[0]

    as_dealer = np.zeros((SPAN, SPAN))
    for search in answer_leads(tables, hand, dealt[PONE], _FOR_POINTS):
        as_dealer += search.outcomes()[search.values.argmax()].T

    pegged = np.array([[ends.sum(1), ends.sum(0)] for ends in (as_pone, as_dealer)])
    pegged[..., MOST_PEGGED] = pegged[..., MOST_PEGGED:].sum(-1)
    return pegged[..., : MOST_PEGGED + 1], leads


def self_play(tables: NovaTables, cards: Ints) -> Pegged:
    """Peg one deal. `cards` is [role, card], with each keep before its throw."""
    hands = tuple(tuple(DECK[card] for card in hand) for hand in cards)
    start = opening(Rules(), DEALER)
    game = Game(start, start).apply(Deal(hands))
    for role, hand in enumerate(hands):
        game = game.apply(Throw(role, hand[KEPT:]))
    spare = [card for card in DECK if card not in cards]
    game = game.apply(TurnUp(spare[int(cards.sum()) % len(spare)]))
    choices = []
    while game.state.phase is Phase.PEG:
        view = game.seat_view(game.state.waiting[0])
        options = {rank_of(card): card for card in playable(view.hand, view.public.pile)}
        ranks, held = list(options), [rank_of(card) for card in view.hand]
        rank = ranks[0]
        if len(ranks) > 1:
            pile = tables.pile_of(view.public.pile)
            if view.public.plays:
                left, belief, *_ = read_opponent(tables, view)
                values = Search(tables, pile, held, ranks, left, belief, _FOR_POINTS).values
            else:
                values = tables.leads[set_of(view.hand), ranks]
            rank = ranks[int(values.argmax())]
            choices.append(Choice(pile, held, rank))
        game = game.apply(Play(view.seat, options[rank]))
    events = game.state.events
    scored = [(e.seat, e.points) for e in events if isinstance(e, Played | TookGo) and e.points]
    return Pegged(choices, scored)
