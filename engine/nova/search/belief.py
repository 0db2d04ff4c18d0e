"""What the opponent probably holds, from the cards seen and the way they were played."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.events import Played
from engine.nova.search.ranks import ALIKE, SETS, VALUES, WITH, Floats, Ints, as_deck, rank_of, ways
from engine.nova.search.tables import DEALER, PONE, NovaTables, in_proportion
from engine.rules import KEPT
from engine.scoring import MAX_COUNT
from engine.views import Pegging, SeatView

# The share of cards taken to be played for no reason, so that no odd play rules a hand out.
WHIM = 0.1


class Belief(NamedTuple):
    """Each array runs over the sets of `held` ranks that the opponent may not have played yet."""

    held: int
    chance: Floats
    flush: Floats  # the part of `chance` in which the whole keep is of one suit
    keeps: Ints  # the whole keep


class TurnTaken(NamedTuple):
    """A card that was played, as `NovaTables.picks` sees it."""

    pile: int
    replies: int
    ranks: list[int]  # the one played, and then those that the player has played since


def role_of(view: SeatView) -> int:
    return DEALER if view.own_crib else PONE


def dealt_belief(tables: NovaTables, role: int, unseen: Cards, played: Cards = ()) -> Belief:
    """The opponent's cards, judged only by what players in that role keep."""
    held = KEPT - len(played)
    keeps = _joined(held, [rank_of(card) for card in played])
    deck = as_deck(unseen)
    suited = np.zeros(len(keeps))
    for suit in range(4):
        if all(card.suit == suit for card in played):
            suited += ways(deck[:, suit], held)
    flush = suited * tables.kept[role, 1, keeps]
    chance = flush + (ways(deck.sum(1), held) - suited) * tables.kept[role, 0, keeps]
    return Belief(held, chance / chance.sum(), flush / chance.sum(), keeps)


def read_opponent(tables: NovaTables, view: SeatView) -> Belief:
    """The opponent's cards at the mover's turn to peg."""
    plays = view.public.plays
    theirs = tuple(play.card for play in plays if play.seat != view.seat)
    held, chance, flush, keeps = dealt_belief(tables, 1 - role_of(view), view.unseen, theirs)
    likely = np.ones(len(chance))
    pegging = tuple((play.seat, play.card) for play in plays)
    for pile, replies, (rank, *later) in turns_taken(tables, pegging, 1 - view.seat):
        size = held + len(later) + 1
        # It was this very card, and not another of its rank.
        picks = picks_as_read(tables, pile, size, replies)[rank] / ALIKE[size][rank]
        likely *= picks[_joined(held, later)]
    likely *= (VALUES[SETS[held]] > _room_refused(view, plays)).all(1)
    likely /= (chance * likely).sum()
    return Belief(held, chance * likely, flush * likely, keeps)


def turns_taken(tables: NovaTables, pegging: Pegging, seat: int) -> Iterator[TurnTaken]:
    """Each card that the seat has played in this pegging, and what it faced."""
    ranks = [rank_of(card) for player, card in pegging if player == seat]
    pile, others, previous = 0, KEPT, None
    for player, card in pegging:
        rank = rank_of(card)
        if not tables.fits[pile, rank]:
            pile = 0
        if player == seat:
            # Two cards running in one count mean that the other player has said go.
            yield TurnTaken(pile, 0 if pile and previous == seat else others, ranks)
            ranks = ranks[1:]
        else:
            others -= 1
        pile, previous = int(tables.after[pile, rank]), player


def picks_as_read(tables: NovaTables, piles: Ints | int, held: int, replies: Ints | int) -> Floats:
    """As `NovaTables.picks`, but allowing for whim."""
    by_whim = in_proportion(tables.fits[piles].astype(float), held, WHIM)
    return (1 - WHIM) * tables.picks(piles, held, replies) + by_whim


def _joined(held: int, ranks: Sequence[int]) -> Ints:
    """Each set of `held` ranks, with these added."""
    sets = np.arange(len(SETS[held]))
    for size, rank in enumerate(ranks, held):
        sets = WITH[size][sets, rank]
    return sets


def _room_refused(view: SeatView, plays: Sequence[Played]) -> int:
    """The most room under 31 that the opponent has failed to play into.

    This reads the cards and not the gos, since a position lists only cards.
    """
    following = [(play.seat, play.leads) for play in plays[1:]]
    following.append((view.seat, not view.public.pile))
    return max(
        (
            MAX_COUNT - play.count
            for play, (seat, leads) in zip(plays, following, strict=False)
            if leads or play.seat == seat == view.seat
        ),
        default=0,
    )
