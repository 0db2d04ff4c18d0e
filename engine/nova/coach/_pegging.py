"""A card to be chosen, and what decides between two of them."""

import numpy as np

from engine.cards import Card, Cards
from engine.moves import Play
from engine.nova.advice import PlayOption
from engine.nova.advice.reasons import FOR_YOU, Factor, Reason
from engine.nova.coach._finish import SOME_POINTS, finish_reason, wins_reason
from engine.nova.coach._replies import Replies
from engine.nova.search.plays import PeggingTurn, options, points_behind
from engine.nova.search.ranks import Floats
from engine.nova.search.tables import NovaTables
from engine.nova.search.tree import SPAN
from engine.scoring import playable, score_play
from engine.views import SeatView

_POINTS = np.arange(SPAN)
_SOME_HOLDINGS = 0.05
_FOR_YOUR_FINISH = (Factor.SCORES, Factor.TRAP, Factor.GO, Factor.YOU_PEG)
_AGAINST_THEIRS = (Factor.REPLY, Factor.GO, Factor.THEY_PEG)


class CardDecision:
    """Every card that can be played, weighed. Cards of one rank share a search."""

    def __init__(self, tables: NovaTables, view: SeatView, quick: bool) -> None:
        self._tables, self.view, self._turn = tables, view, PeggingTurn(tables, view)
        cards = playable(view.hand, view.public.pile)
        self.moves = tuple(Play(view.seat, card) for card in cards)
        searched = {card.rank: card for card in options(view)}
        self._cards = tuple(searched[card.rank] for card in cards)
        self._scores = [score_play((*view.public.pile, card)) for card in cards]
        self._needs, self._their_needs = self._turn.stakes.needs
        self._behind = points_behind(tables, view) if quick and not view.public.plays else {}
        found = self._guess_leads() if self._behind else self._search(self._turn, self._cards)
        # A win in hand comes before any other line, however sure.
        self.chances: Floats = np.where(np.array(self._scores) >= self._needs, 1 + 1e-4, found)

    @staticmethod
    def _search(turn: PeggingTurn, cards: Cards) -> Floats:
        distinct = list(dict.fromkeys(cards))
        return turn.chances(distinct)[[distinct.index(card) for card in cards]]

    def _guess_leads(self) -> Floats:
        """Each lead placed by the mean points that it gives up."""
        usual = self._turn.usual_chance()
        point = (self._turn.usual_chance(1) - usual) / 2
        return np.array([usual - self._behind[card] * point for card in self._cards])

    def _ends_after(self, card: Card) -> Floats:
        """[mover's points, opponent's points]: chances for the rest of the pegging."""
        ends: Floats = self._turn.outcomes([card])[0]
        return ends

    def _means(self, n: int) -> tuple[float, float]:
        ends = self._ends_after(self._cards[n])
        return float(ends.sum(1) @ _POINTS), float(ends.sum(0) @ _POINTS)

    def _replies(self, n: int) -> Replies:
        return Replies(self.view, self.moves[n].card, self._turn.belief)

    def option(self, n: int) -> PlayOption:
        chance, scores = float(self.chances[n].clip(0, 1)), self._scores[n]
        reply = 0.0 if scores >= self._needs else self._replies(n).risk
        return PlayOption(self.moves[n], chance, scores, reply, self.points(n))

    def points(self, n: int) -> float:
        if self._behind:
            return -self._behind[self._cards[n]]
        mine, theirs = self._means(n)
        return mine - theirs

    def lure(self, n: int) -> float:
        return self._scores[n]

    def prefers(self, tables: NovaTables, one: int, other: int) -> bool:
        if self._behind or self._scores[other] >= self._needs:
            return False
        chances = self._search(
            PeggingTurn(tables, self.view), (self._cards[one], self._cards[other])
        )
        return bool(chances[0] >= chances[1])

    def reasons(self, best: int, other: int) -> tuple[Reason, ...]:
        if self._scores[best] >= self._needs:
            won = Reason(Factor.WINS_NOW, self._scores[best], self._scores[other])
            return (won,) if self._scores[other] < self._needs else ()
        net = Reason(Factor.NET_PEGGING, self.points(best), self.points(other))
        causes = self._causes(best, other, net.edge)
        if finish := self._finish(best, other):
            helping = _FOR_YOUR_FINISH if finish.factor in FOR_YOU else _AGAINST_THEIRS
            return finish, *[one for one in causes if one.factor in helping][:1]
        if net.edge < SOME_POINTS:
            # No better on average, so it is the score that decides.
            return *causes[:1], *wins_reason(self.chances[[best, other]])
        if not causes or causes[0].factor in (Factor.YOU_PEG, Factor.THEY_PEG):
            return tuple(causes[:1]) or (net,)
        return causes[0], net

    def _causes(self, best: int, other: int, net: float) -> list[Reason]:
        """Each thing that favours the better card, by the mean points that it accounts for."""
        good, bad = self._replies(best), self._replies(other)
        now = Reason(Factor.SCORES, self._scores[best], self._scores[other])
        near = [
            (now.edge, now),
            (bad.loss - good.loss, Reason(Factor.REPLY, good.risk, bad.risk, ranks=bad.scoring)),
            (good.go - bad.go, Reason(Factor.GO, good.go, bad.go)),
        ]
        if trap := good.trap():
            chance = good.holds(trap.ranks)
            rival = bad.holds(bad.answered_for(trap.points))
            reason = Reason(Factor.TRAP, chance, rival, trap.points, trap.ranks, trap.answer)
            near.append((good.gain - bad.gain, reason))
        found = [
            (weight, reason)
            for weight, reason in near
            if weight >= SOME_POINTS / 2 and reason.edge >= _SOME_HOLDINGS
        ]
        # What the next cards do not explain comes of the cards that are left in hand.
        later = net - sum(weight for weight, _ in found)
        mine, theirs = zip(self._means(best), self._means(other), strict=True)
        rest = Reason(Factor.YOU_PEG, *mine), Reason(Factor.THEY_PEG, *theirs)
        found += [(later / 2, reason) for reason in rest if reason.edge >= SOME_POINTS]
        found.sort(key=lambda one: (one[0], one[1].edge), reverse=True)
        return [reason for _, reason in found]

    def _finish(self, best: int, other: int) -> Reason | None:
        cards = self._cards[best], self._cards[other]
        ends = np.array([self._ends_after(card) for card in cards])
        out = {True: ends[:, self._needs :], False: ends[:, :, self._their_needs :]}
        return finish_reason(
            self._tables,
            self.view,
            self.chances[[best, other]],
            lambda tables: self._search(PeggingTurn(tables, self.view), cards),
            lambda mine: out[mine].sum((1, 2)),
        )
