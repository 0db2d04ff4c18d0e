"""An example of how the rest of the pegging goes, for when the next card or two explain nothing."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from engine.cards import Card, Cards, of_rank
from engine.nova.advice import phrases
from engine.nova.advice.reasons import Factor, Reason
from engine.nova.search.plays import PeggingTurn
from engine.nova.search.ranks import COPIES, Floats
from engine.scoring import MAX_COUNT, count_of, playable, score_play
from engine.views import SeatView

# How many of the opponent's likeliest hands are played out.
_HANDS = 40
_MOVER, _OPPONENT = 0, 1


class _Line(NamedTuple):
    """One way for the pegging to end: the mover's chance, and who got what on the way."""

    chance: float
    prizes: tuple[tuple[int, Cards | str], ...] = ()  # a pile that scored, or the name of a go


def example(
    view: SeatView, turn: PeggingTurn, better: Card, other: Card, attack: bool
) -> Reason | None:
    """A likely hand of the opponent's against which `better` wins a score, or saves one.

    Both players peg as well as they could with the cards face up. If the card is better in
    `attack`, an example in which it wins a score is preferred, and otherwise one that saves one.
    """
    belief, (worth, kinds, needs) = turn.belief, turn.stakes
    found = []
    for n in np.argsort(-belief.chance, kind="stable")[:_HANDS].tolist():
        ranks = np.repeat(np.arange(1, 14), COPIES[belief.held][n]).tolist()
        hands = view.hand, tuple(of_rank(rank)[0] for rank in ranks)
        play = _OpenPegging(worth[kinds[n]], needs).play
        good, bad = (play(hands, view.public.pile, (0, 0), _MOVER, one) for one in (better, other))
        weight = belief.chance[n] * (good.chance - bad.chance)
        if weight > 0 and (reason := _difference(good, bad, tuple(ranks), attack)):
            found.append((((reason.factor is Factor.YOU_GET) == attack, weight), reason))
    return max(found, key=lambda one: one[0])[1] if found else None


def _difference(good: _Line, bad: _Line, ranks: tuple[int, ...], attack: bool) -> Reason | None:
    """The first score that the opponent gets only in one line, or the mover only in the other."""
    after_good, after_bad = (
        Counter(
            (who, what if isinstance(what, str) else phrases.pegs(what)) for who, what in prizes
        )
        for prizes in (good.prizes, bad.prizes)
    )
    won = Factor.YOU_GET, _MOVER, after_good, after_bad
    saved = Factor.THEY_GET, _OPPONENT, after_bad, after_good
    for factor, whose, prizes, rival in (won, saved) if attack else (saved, won):
        for who, prize in prizes:
            if who == whose and not rival[who, prize]:
                return Reason(factor, good.chance, bad.chance, ranks=ranks, prize=prize)
    return None


class _OpenPegging(NamedTuple):
    """The pegging with both hands known."""

    worth: Floats  # [mover's points, opponent's points]
    needs: tuple[int, int]

    def play(
        self, hands: tuple[Cards, ...], pile: Cards, points: tuple[int, ...], who: int, card: Card
    ) -> _Line:
        """The best line for both after `who` plays this card."""
        at, pile = hands[who].index(card), (*pile, card)
        rest = hands[who][:at] + hands[who][at + 1 :]
        hands = (rest, hands[1]) if who == _MOVER else (hands[0], rest)
        scored = score_play(pile)
        prizes: list[tuple[int, Cards | str]] = [(who, pile)] if scored else []
        if not any(playable(hand, pile) for hand in hands):
            if count_of(pile) < MAX_COUNT:
                scored += 1
                prizes.append((who, "the go" if any(hands) else "last card"))
            pile = ()
        points = tuple(had + scored * (seat == who) for seat, had in enumerate(points))
        if points[who] >= self.needs[who] or not any(hands):
            ends = np.minimum(points, len(self.worth) - 1)
            return _Line(float(self.worth[tuple(ends)]), tuple(prizes))
        who = 1 - who if playable(hands[1 - who], pile) else who
        cards = {one.rank: one for one in playable(hands[who], pile)}.values()
        lines = (self.play(hands, pile, points, who, one) for one in cards)
        best = (max if who == _MOVER else min)(lines, key=lambda line: line.chance)
        return _Line(best.chance, (*prizes, *best.prizes))
