"""A decision with every option weighed, and why one option beats another in plain words."""

from typing import Protocol

import numpy as np

from engine.cards import Card, Cards, spell
from engine.moves import Move, Play, Throw
from engine.nova._plays import Turn, contenders, is_early_lead, options, points_behind
from engine.nova._ranks import RANKS, SETS, Floats, rank_of
from engine.nova._search import SPAN
from engine.nova._style import facing
from engine.nova._tables import MOST_PEGGED, Tables
from engine.nova._throws import needs_of, weigh_throws
from engine.rules import Phase
from engine.scoring import playable, score_hand, score_play
from engine.views import SeatView

# The least differences worth a sentence, in mean points and in chances.
_SOME_POINTS = 0.1
_SOME_CHANCE = 0.05


class Decision(Protocol):
    """`chances[n]` is the chance of winning after `moves[n]`."""

    moves: list[Move]
    chances: Floats
    best: int

    def find(self, move: Move) -> int: ...

    def praise(self) -> str:
        """Why the best move is good."""

    def compare(self, worse: int) -> str:
        """Why the best move beats another."""


def weigh(tables: Tables, view: SeatView, quick: bool = False) -> Decision:
    """`quick` judges throws and opening leads by the tables alone, with no search."""
    tables = facing(tables, view)
    if view.public.phase is Phase.THROW:
        return _Throwing(tables, view, quick)
    return _Pegging(tables, view, quick)


def _odds(decision: Decision, worse: int) -> str:
    best, other = decision.chances[[decision.best, worse]].clip(0, 1)
    return f"{best:.1%} of games, not {other:.1%}"


class _Throwing:
    def __init__(self, tables: Tables, view: SeatView, quick: bool) -> None:
        self._splits, self.chances = weigh_throws(tables, view, quick)
        self.moves: list[Move] = [Throw(view.seat, cards) for cards in self._splits.throws]
        self.best = int(self.chances.argmax())
        self._own_crib = view.own_crib
        self._needs = needs_of(view)[self._splits.role]
        self._racing = min(needs_of(view)) <= MOST_PEGGED
        self._enough = (self._splits.shows >= self._needs).mean(1)
        self._keep = spell(self._splits.keeps[self.best])

    def find(self, move: Move) -> int:
        return self.moves.index(move)

    def praise(self) -> str:
        splits, enough = self._splits, self._enough[self.best]
        if enough == 1:
            return f"{self._keep} counts the {self._needs} you need whatever is cut."
        if enough >= 0.25:
            return f"{self._keep} counts the {self._needs} you need on {enough:.0%} of cuts."
        whose = "your" if self._own_crib else "their"
        return (
            f"{self._keep} averages {splits.hand[self.best]:.1f} points, "
            f"and {whose} crib {abs(splits.crib[self.best]):.1f}."
        )

    def compare(self, worse: int) -> str:
        splits, best = self._splits, self.best
        hand, crib, pegging = (
            float(part[best] - part[worse]) for part in (splits.hand, splits.crib, splits.pegging)
        )
        if self._enough[best] - self._enough[worse] >= _SOME_CHANCE:
            return (
                f"Keeping {self._keep} counts the {self._needs} you needed on "
                f"{self._enough[best]:.0%} of cuts, not {self._enough[worse]:.0%}."
            )
        most = max(hand, crib, pegging)
        if most < _SOME_POINTS or hand + crib + pegging < 0:
            return self._for_position(worse)
        if most == pegging:
            return f"Keeping {self._keep} is {pegging:.1f} points better in the pegging on average."
        if most == hand:
            return (
                f"Keeping {self._keep} averages {splits.hand[best]:.1f} points in hand, "
                f"not {splits.hand[worse]:.1f}."
            )
        now, then = abs(splits.crib[best]), abs(splits.crib[worse])
        crib_of = "your crib average" if self._own_crib else "their crib average only"
        return (
            f"Throwing {spell(splits.throws[best])} makes {crib_of} {now:.1f} points, "
            f"not {then:.1f}."
        )

    def _for_position(self, worse: int) -> str:
        """The better throw does not win on mean points, so say which way it leans."""
        splits, best = self._splits, self.best
        lead = f"At this score it pays to keep {self._keep}"
        if self._racing:
            change = (splits.pegged[best] - splits.pegged[worse]) * np.arange(MOST_PEGGED + 1)
            gain, saving = change[splits.role].sum(), -change[1 - splits.role].sum()
            if gain >= max(saving, _SOME_POINTS):
                return f"{lead}, which pegs {gain:.1f} more points on average."
            if saving >= _SOME_POINTS:
                return f"{lead}, which lets them peg {saving:.1f} fewer points on average."
        crib = splits.crib[best] - splits.crib[worse]
        if not self._own_crib and crib >= _SOME_POINTS:
            return f"{lead}, which gives their crib {crib:.1f} fewer points."
        hand = splits.hand[best] - splits.hand[worse]
        if hand >= _SOME_POINTS:
            return f"{lead}, which averages {hand:.1f} more points in hand."
        top, other_top = splits.shows[best].max(), splits.shows[worse].max()
        if top > other_top:
            return f"{lead}, which can count {top} with the right cut, not {other_top}."
        return f"At this score keeping {self._keep} wins {_odds(self, worse)}."


class _Pegging:
    def __init__(self, tables: Tables, view: SeatView, quick: bool) -> None:
        pile, starter = view.public.pile, view.public.starter
        assert starter is not None
        self._tables, self._turn = tables, Turn(tables, view)
        self._cards = options(view)
        self._forced = len(playable(view.hand, pile)) == 1
        self._now = [score_play((*pile, card)) for card in self._cards]
        self._needs, self._their_needs = self._turn.stakes.needs
        self._short = self._needs - score_hand(view.kept, starter)
        by_points = is_early_lead(view) or (quick and not view.public.plays)
        self._behind = points_behind(tables, view) if by_points else {}
        self.moves: list[Move] = [Play(view.seat, card) for card in self._cards]
        close = contenders(tables, view)
        if self._behind:
            self.chances = self._weigh_leads(() if quick else close)
        else:
            self.chances = self._turn.chances(self._cards)
        self.best = max(map(self._cards.index, close), key=self.chances.__getitem__)
        self._card = self._cards[self.best]

    def _weigh_leads(self, searched: Cards) -> Floats:
        """A lead that is not searched is placed by the mean points that it gives up."""
        turn, gaps = self._turn, np.array([self._behind[card] for card in self._cards])
        point = (turn.usual_chance(1) - turn.usual_chance()) / 2
        if not searched:
            return np.asarray(turn.usual_chance() - gaps * point)
        places = [self._cards.index(card) for card in searched]
        found = turn.chances(searched)
        chances: Floats = found[gaps[places].argmin()] - gaps * point
        chances[places] = found
        return chances

    def find(self, move: Move) -> int:
        assert isinstance(move, Play)
        return [card.rank for card in self._cards].index(move.card.rank)

    def praise(self) -> str:
        card, now = self._card, self._now[self.best]
        if now >= self._needs:
            return f"{card} pegs {now} and wins the game."
        if self._forced:
            return f"{card} is the only card you can play."
        if now:
            return f"{card} pegs {now} now."
        if len(self._cards) == 1:
            return "The cards you can play are of one rank, so any will do."
        ranked = [int(n) for n in np.argsort(-self.chances) if n != self.best]
        reasons = (self._edge(other) for other in ranked)
        return next(filter(None, reasons), f"At this score no card does better than {card}.")

    def compare(self, worse: int) -> str:
        card, now, then = self._card, self._now[self.best], self._now[worse]
        if now >= self._needs:
            return f"{card} pegs {now} and wins the game."
        if now > then:
            return f"{card} pegs {now} at once, and {self._cards[worse]} pegs {then or 'nothing'}."
        return self._edge(worse) or f"At this score {card} wins {_odds(self, worse)}."

    def _edge(self, worse: int) -> str | None:
        """The plainest true difference between the best card and another."""
        card, other = self._card, self._cards[worse]
        if not self._behind and (race := self._race(other)):
            return race
        risk, other_risk = self._risk(card), self._risk(other)
        if other_risk - risk >= 2 * _SOME_CHANCE:
            return (
                f"They can score off {other} about {other_risk:.0%} of the time, "
                f"and off {card} {risk:.0%}."
            )
        if self._behind:
            gap = self._behind[other] - self._behind[card]
            better = f"Leading {card} is {gap:.1f} points better than {other} on average."
            return better if gap >= _SOME_POINTS else None
        ends = self._turn.outcomes((card, other))
        change, points = ends[0] - ends[1], np.arange(SPAN)
        gain, saving = (change.sum(1) * points).sum(), -(change.sum(0) * points).sum()
        if max(gain, saving) < _SOME_POINTS:
            return None
        if gain >= saving:
            return f"You peg {gain:.1f} more points on average after {card} than after {other}."
        return f"They peg {saving:.1f} fewer points on average after {card} than after {other}."

    def _race(self, other: Card) -> str | None:
        """Near the finish, the difference in pegging out, or in pegging enough to count out."""
        if min(self._short, self._their_needs) > MOST_PEGGED:
            return None
        ends = self._turn.outcomes((self._card, other))
        mine, theirs = ends.sum(2), ends.sum(1)
        aims = [
            ("you peg out", 1, mine[:, self._needs :].sum(1)),
            ("they peg out", -1, theirs[:, self._their_needs :].sum(1)),
        ]
        if 0 < self._short < self._needs:
            aims.append(("you peg enough to count out", 1, mine[:, self._short :].sum(1)))
        aim, sign, odds = max(aims, key=lambda aim: aim[1] * (aim[2][0] - aim[2][1]))
        if sign * (odds[0] - odds[1]) < _SOME_CHANCE:
            return None
        return (
            f"After {self._card} {aim} {odds[0]:.0%} of the time, and after {other} {odds[1]:.0%}."
        )

    def _risk(self, card: Card) -> float:
        """The chance that the opponent holds a card that scores straight after this one."""
        tables, belief = self._tables, self._turn.belief
        scores = tables.points[tables.after[self._turn.pile, rank_of(card)], :RANKS] > 0
        return float(belief.chance[scores[SETS[belief.held]].any(1)].sum())
