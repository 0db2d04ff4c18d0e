"""The coach's figures beside what really happens when both moves are played out.

Nothing here looks inside her evaluation: the referee plays the true hidden cards, with Grandmaster
in the player's seat and Master in the other.
"""

from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean

from engine import DECK, Phase, Play, Throw, count_hand, score_play
from engine.events import Played, Shown, TookGo, Turned
from engine.moves import TurnUp
from engine.nova.advice.reasons import FOR_THEM, FOR_YOU, Factor
from engine.nova.coach import assess
from engine.scoring import playable
from tests.nova.table import dealt, grandmaster, nova, to_move

MASTER = nova("master")


def lessons(seed, scores, throws=True):
    """Each of one seat's choices in a deal, with the coach's reasons against a random move."""
    rng = Random(seed)
    cards = [card.code for card in rng.sample(DECK, 12)]
    game = dealt(" ".join(cards[:6]), " ".join(cards[6:]), scores)
    seat = rng.randrange(2)
    starter = rng.choice([card for card in DECK if card.code not in cards])
    while game.state.phase in (Phase.THROW, Phase.STARTER, Phase.PEG):
        if game.state.phase is Phase.STARTER:
            game = game.apply(TurnUp(starter))
            continue
        view = to_move(game)
        if view.seat == seat and len(view.legal) > 1 and (throws or view.public.plays):
            found = assess(view, rng.choice(view.legal))
            yield game, starter, found
            game = game.apply(found.best.move)
        else:
            game = game.apply(MASTER(view, rng))


def compare(game, starter, lesson):
    """Each figure as (factor, quoted, real), after the better move and after the other."""
    if not lesson.reasons:
        return
    for move, side in ((lesson.better, "better"), (lesson.other, "other")):
        ended = _play_out(game.apply(move), starter, move.seat)
        for reason in lesson.reasons:
            real = _real(reason, game, move, ended, side)
            if real is not None:
                yield reason.factor, getattr(reason, side), float(real)


def errors(deals):
    """By factor: how many figures, the mean quoted and real, and the standard error between.

    The figures of one deal share its luck, so the error is worked out from whole deals.
    """
    found = defaultdict(lambda: defaultdict(list))
    for deal, comparisons in enumerate(deals):
        for factor, quoted, real in comparisons:
            found[factor][deal].append((quoted, real))
    summary = {}
    for factor, by_deal in found.items():
        pairs = [pair for some in by_deal.values() for pair in some]
        quoted, real = map(fmean, zip(*pairs, strict=True))
        gaps = [sum(b - a - (real - quoted) for a, b in some) for some in by_deal.values()]
        summary[factor] = len(pairs), quoted, real, sqrt(sum(gap**2 for gap in gaps)) / len(pairs)
    return summary


def _play_out(game, starter, seat):
    rng = Random(0)
    while game.state.phase in (Phase.THROW, Phase.STARTER, Phase.PEG):
        if game.state.phase is Phase.STARTER:
            game = game.apply(TurnUp(starter))
        else:
            view = to_move(game)
            game = game.apply(grandmaster(view) if view.seat == seat else MASTER(view, rng))
    return game.state


def _real(reason, game, move, ended, side):
    seat, factor, before = move.seat, reason.factor, game.state
    events = ended.events[len(before.events) :]
    pegged = [
        sum(e.points for e in events if isinstance(e, Played | TookGo) and e.seat == who)
        for who in (seat, 1 - seat)
    ]
    if factor in FOR_YOU + FOR_THEM:
        who = seat if factor in FOR_YOU else 1 - seat
        if not ended.outcome or ended.outcome.winner != who:
            return False
        last = next(event for event in reversed(events) if event.points)
        way = (FOR_YOU + FOR_THEM).index(factor) % 3
        return (isinstance(last, Played | TookGo | Turned), isinstance(last, Shown), True)[way]
    if isinstance(move, Throw):
        kept = [card for card in before.dealt[seat] if card not in move.cards]
        hand = count_hand(kept, ended.starter).points
        crib = count_hand(ended.crib, ended.starter, crib=True).points
        facts = {
            Factor.HAND: hand,
            Factor.ENOUGH: hand >= reason.points,
            Factor.BIG_HAND: hand >= reason.points,
            Factor.OWN_CRIB: crib,
            Factor.THEIR_CRIB: crib,
            Factor.ALL_POINTS: hand
            + (crib if seat == before.dealer else -crib)
            + pegged[0]
            - pegged[1],
        }
    else:
        assert isinstance(move, Play)
        pile, theirs = (*before.pile, move.card), before.hands[1 - seat]
        fresh = sum(card.value for card in pile) == 31
        replies = playable(theirs, pile)
        facts = {
            Factor.SCORES: score_play(pile),
            Factor.WINS_NOW: score_play(pile),
            Factor.REPLY: any(score_play((*pile, card)) >= reason.points for card in replies),
            Factor.GO: bool(theirs) and not replies and not fresh,
        }
        if side == "better":
            facts[Factor.TRAP] = any(card.rank in reason.ranks for card in theirs)
    facts |= {
        Factor.YOU_PEG: pegged[0],
        Factor.THEY_PEG: pegged[1],
        Factor.NET_PEGGING: pegged[0] - pegged[1],
    }
    return facts.get(factor)
