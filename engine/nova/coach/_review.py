"""A finished game gone over: each decision judged, and the chance of winning charted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.events import Ending
from engine.game import Game, Moment
from engine.moves import Play, Throw, TurnUp
from engine.nova.advice import CLOSE, LONG_GAME, Mistake, Review, SeatReview
from engine.nova.advice.wording import explain
from engine.nova.coach._decisions import cost_of, lesson_of, ranking, weigh
from engine.nova.search import winning
from engine.nova.search.plays import options
from engine.nova.search.ranks import set_of
from engine.nova.search.tables import DEALER, PONE, NovaTables
from engine.rules import KEPT, Phase
from engine.scoring import score_hand
from engine.state import State
from engine.views import SeatView

# With less than this at stake in a whole game, no choice is marked down.
_LEAST_STAKE = 0.001


@dataclass(frozen=True, slots=True)
class _Verdict:
    """One decision, judged."""

    throw: bool
    cost: float
    at_stake: float  # what choosing at random would have cost
    mistake: Mistake | None


def go_over(tables: NovaTables, game: Game) -> Review:
    outcome, first = game.state.outcome, game.opening
    assert outcome is not None
    verdicts: tuple[list[_Verdict], ...] = ([], [])
    chart = [(1, _before_deal(tables, first, first.scores, first.dealer))]
    # What seat 0 gained by slips in counting by hand, and its chance if this show has none.
    slips, truly = 0.0, None
    for moment in game.moments():
        _, move, after, _ = moment
        if isinstance(move, Throw | Play) and (verdict := _verdict(tables, game, moment)):
            verdicts[move.seat].append(_placed(verdict, len(chart) - 1))
        if isinstance(move, TurnUp) and after.outcome is None:
            chart.append((after.deal, _face_up(tables, after)))
        elif isinstance(move, Play) and after.phase is Phase.CLAIM:
            truly = _if_counted_truly(tables, after)
        elif after.phase is Phase.DEAL:
            chance = _before_deal(tables, after, after.scores, 1 - after.dealer)
            chart.append((after.deal, chance))
            slips, truly = slips + (0 if truly is None else chance - truly), None

    result, forfeit = float(outcome.winner == 0), 0.0
    if outcome.ending is not Ending.PEGGED_OUT:
        # Leaving is a choice, so what was still to play for goes down to the play.
        forfeit = result - (chart[-1][1] if truly is None else truly)
    elif truly is not None:
        slips += result - truly
    chart.append((max(game.state.deal, 1), result))

    seats = tuple(_sum_up(seat) for seat in verdicts)
    play = seats[1].lost - seats[0].lost + slips + forfeit
    deals, chances = zip(*chart, strict=True)
    cards, miscounted = result - chances[0] - play, slips if result else -slips
    return Review(chances, deals, seats, cards, play, outcome, miscounted, abs(forfeit))


def judge_seat(tables: NovaTables, game: Game, seat: int) -> SeatReview:
    own = (moment for moment in game.moments() if _chooser(moment) == seat)
    return _sum_up([verdict for moment in own if (verdict := _verdict(tables, game, moment))])


def _chooser(moment: Moment) -> int | None:
    return moment.move.seat if isinstance(moment.move, Throw | Play) else None


def judge_deal(tables: NovaTables, game: Game, deal: int, seats: tuple[int, ...]) -> None:
    for moment in game.moments():
        if moment.before.deal > deal:
            break
        if moment.before.deal == deal and _chooser(moment) in seats:
            _verdict(tables, game, moment)


def _verdict(tables: NovaTables, game: Game, moment: Moment) -> _Verdict | None:
    before, move, *_ = moment
    if not isinstance(move, Throw | Play):
        return None
    view = before.seat_view(move.seat)
    if isinstance(move, Play) and len(options(view)) == 1:
        return None
    return _judge(tables, view, move, game.state.deal > max(LONG_GAME, before.deal))


# Enough for both seats of a game of 32 deals.
@lru_cache(maxsize=256)
def _judge(tables: NovaTables, view: SeatView, move: Throw | Play, quick: bool) -> _Verdict:
    decision = weigh(tables, view, quick)
    order = ranking(decision)
    best, made = order[0], decision.moves.index(move)
    cost = cost_of(decision, made)
    mistake = None
    if cost > CLOSE:
        lesson, public = lesson_of(decision, order, made), view.public
        seen = public.deal, view.hand, public.pile
        mistake = Mistake(*seen, move, lesson.better, cost, explain(lesson, view), lesson, view)
    at_stake = float(decision.chances[best] - decision.chances.mean())
    return _Verdict(isinstance(move, Throw), cost, at_stake, mistake)


def _placed(verdict: _Verdict, point: int) -> _Verdict:
    """Put any mistake on the chart, part of the way from one point to the next."""
    mistake = verdict.mistake
    if not mistake or not mistake.view:
        return verdict
    part = 0.5 if verdict.throw else (len(mistake.view.public.plays) + 1) / (2 * KEPT + 1)
    return replace(verdict, mistake=replace(mistake, when=point + part))


def _sum_up(verdicts: Sequence[_Verdict]) -> SeatReview:
    mistakes = [verdict.mistake for verdict in verdicts if verdict.mistake]
    return SeatReview(
        decisions=len(verdicts),
        accuracy=_accuracy(verdicts),
        lost=float(sum(verdict.cost for verdict in verdicts)),
        mistakes=tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)),
        throwing=_accuracy([verdict for verdict in verdicts if verdict.throw]),
        pegging=_accuracy([verdict for verdict in verdicts if not verdict.throw]),
    )


def _accuracy(verdicts: Sequence[_Verdict]) -> float | None:
    if not verdicts:
        return None
    lost = sum(verdict.cost for verdict in verdicts)
    at_stake = sum(verdict.at_stake for verdict in verdicts)
    return 100 * max(1 - lost / max(at_stake, _LEAST_STAKE), 0)


def _needs(state: State, scores: Sequence[int], dealer: int) -> tuple[int, int]:
    target = state.rules.target
    return max(target - scores[1 - dealer], 0), max(target - scores[dealer], 0)


def _for_seat_0(pone_chance: float, dealer: int) -> float:
    chance = min(max(pone_chance, 0.0), 1.0)
    return chance if dealer else 1 - chance


def _before_deal(tables: NovaTables, state: State, scores: Sequence[int], dealer: int) -> float:
    return _for_seat_0(winning.before_deal(tables, *_needs(state, scores, dealer)), dealer)


def _shows(state: State) -> tuple[int, int]:
    """What the pone's hand is worth, and the dealer's with the crib."""
    assert state.starter is not None
    pone, dealer = (
        score_hand(state.seat_view(seat).kept, state.starter)
        for seat in (1 - state.dealer, state.dealer)
    )
    return pone, dealer + score_hand(state.crib, state.starter, crib=True)


def _face_up(tables: NovaTables, state: State) -> float:
    """Seat 0's chance after the cut, to someone who can see every card."""
    dealer = state.dealer
    keeps = set_of(state.hands[1 - dealer]), set_of(state.hands[dealer])
    pegged = (tables.pegged[PONE, keeps[PONE]] + tables.pegged[DEALER, keeps[DEALER]]) / 2
    pone_show, dealer_show = _shows(state)
    needs = _needs(state, state.scores, dealer)
    ends = winning.before_pegging(
        tables, needs, pegged[None, PONE], pegged[None, DEALER], pone_show + 1, dealer_show + 1
    )
    return _for_seat_0(float(ends[0, -1, -1]), dealer)


def _if_counted_truly(tables: NovaTables, pegged: State) -> float:
    """Seat 0's chance after the show, had it been counted with no slips.

    `pegged` is the state just after the last card, when players count by hand.
    """
    pone_show, dealer_show = _shows(pegged)
    needs = _needs(pegged, pegged.scores, pegged.dealer)
    ends = winning.after_show(tables, *needs, pone_show + 1, dealer_show + 1)
    return _for_seat_0(float(ends[-1, -1]), pegged.dealer)
