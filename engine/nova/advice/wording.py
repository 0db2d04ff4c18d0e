"""The coach's figures in plain sentences, for a screen or the command line.

No sentence begins with a pronoun or a name that would need its capital changed.
"""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from engine.calls import listed, name_of
from engine.cards import of_rank, spell
from engine.events import Ending
from engine.moves import Move, Throw
from engine.nova.advice import Review, cards_of
from engine.nova.advice.reasons import Factor, Habit, Lesson, Reason
from engine.scoring import Kind, count_play, playable
from engine.views import SeatView

ACCURACY = "Accuracy: 100% is choosing as well as Grandmaster, and 0% is choosing at random."
HABITS = {
    Habit.BREAKING_HANDS: "Breaking up good hands",
    Habit.FEEDING_THEIR_CRIB: "Feeding their crib",
    Habit.STARVING_OWN_CRIB: "Starving your own crib",
    Habit.KEEPING_POOR_PEGGERS: "Keeping cards that peg badly",
    Habit.PASSING_UP_POINTS: "Passing up points in the pegging",
    Habit.LEAVING_REPLIES: "Leaving easy replies",
    Habit.MISSING_TRAPS: "Missing chances to set a trap",
    Habit.WRONG_ORDER: "Pegging in the wrong order",
    Habit.IGNORING_THE_SCORE: "Not playing to the score",
}

_CUTS = 46
_TENS = {10, 11, 12, 13}
_RANK_WORDS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
# The chance of winning that one event must have cost to be the story of a game.
_TURNING_POINT = 0.25
_STILL_ALIVE = 0.1


class Person(NamedTuple):
    """Someone whom a sentence is about."""

    name: str
    whose: str
    ending: str = ""  # of a verb in the present

    @classmethod
    def called(cls, name: str) -> "Person":
        return cls(name, f"{name}'s", "s")

    def does(self, verb: str) -> str:
        return f"{self.name} {verb}{self.ending}"


YOU = Person("you", "your")
THEY = Person("they", "their")


def percent(chance: float) -> str:
    """To the nearest whole number, but never a false "never" or "always"."""
    if 1e-4 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-4 else f"{chance:.0%}"


def to_do(move: Move) -> str:
    """`throw 5♥ J♣` or `play 5♥`."""
    return f"{'throw' if isinstance(move, Throw) else 'play'} {spell(cards_of(move))}"


def done(move: Move, view: SeatView) -> str:
    """`threw 5♥ J♣`, `led 5♥` or `played 5♥`."""
    verb = "threw" if isinstance(move, Throw) else "played" if view.public.pile else "led"
    return f"{verb} {spell(cards_of(move))}"


def setting(view: SeatView, mover: Person = YOU, opponent: Person = THEY) -> str:
    """`At 8–7 with their crib and 5♦ cut`, with the mover's score first."""
    public = view.public
    score = f"{public.scores[view.seat]}–{public.scores[1 - view.seat]}"
    cut = f" and {public.starter} cut" if public.starter else ""
    return f"At {score} with {(mover if view.own_crib else opponent).whose} crib{cut}"


def situation(view: SeatView, mover: Person = YOU, opponent: Person = THEY) -> str:
    """The whole position in a sentence."""
    public = view.public
    seen = f"{setting(view, mover, opponent)}, holding {spell(view.hand)}"
    if public.starter is None:
        return f"{seen}."
    count = f"on {spell(public.pile)} (count {public.count})" if public.pile else "to lead"
    return f"{seen} after throwing {spell(view.thrown)}, {count}."


def explain(lesson: Lesson, view: SeatView, mover: Person = YOU, opponent: Person = THEY) -> str:
    """A sentence for each of a lesson's reasons."""
    if lesson.other is None:
        if len(playable(view.hand, view.public.pile)) > 1:
            return "The cards that can be played are of one rank, so any will do."
        return f"{spell(cards_of(lesson.better))} is the only card that can be played."
    teller = _Teller(view, lesson.better, lesson.other, mover, opponent)
    if not lesson.reasons:
        return f"There is next to nothing between that and {teller.other}."
    first, *rest = lesson.reasons
    return " ".join([teller.tell(first), *map(teller.add, rest)])


class _Teller:
    """Tells reasons for preferring one move to another."""

    def __init__(self, view: SeatView, better: Move, other: Move, me: Person, them: Person) -> None:
        self.view, self.me, self.them = view, me, them
        self.throwing = isinstance(better, Throw)
        self.cards, self.other_cards = cards_of(better), cards_of(other)
        self.better, self.other = spell(self.cards), spell(self.other_cards)
        self.keep, self.other_keep = (
            spell(card for card in view.hand if card not in gone)
            for gone in (self.cards, self.other_cards)
        )

    def add(self, reason: Reason) -> str:
        """A second sentence, which can lean on the first."""
        if reason.factor is Factor.NET_PEGGING and not self.throwing:
            return f"By the last card, replies and all, that is worth {reason.edge:.1f} points."
        if reason.factor is Factor.WINS:
            return f"At this score that wins {reason.better:.1%} of games, not {reason.other:.1%}."
        return self.tell(reason)

    def tell(self, reason: Reason) -> str:
        me, them, better, other = self.me, self.them, self.better, self.other
        good, bad = f"{reason.better:.1f}", f"{reason.other:.1f}"
        often, otherwise = percent(reason.better), percent(reason.other)
        # A throw's hand and pegging are told by the cards kept.
        doing = f"Keeping {self.keep}" if self.throwing else f"Playing {better}"
        instead = self.other_keep if self.throwing else other
        match reason.factor:
            case Factor.HAND:
                return f"{doing} averages {good} points in hand, and {instead} only {bad}."
            case Factor.OWN_CRIB:
                return (
                    f"With {better} in it {me.whose} crib averages {good}, with {other} only {bad}."
                )
            case Factor.THEIR_CRIB:
                return (
                    f"{other} feeds {them.whose} crib {bad} on average, and {better} only {good}."
                )
            case Factor.ENOUGH | Factor.BIG_HAND:
                needed = reason.factor is Factor.ENOUGH
                aim = f"the {reason.points} needed" if needed else f"{reason.points} or more"
                cuts, other_cuts = _cuts(reason.better), _cuts(reason.other)
                return f"{doing} counts {aim} on {cuts}, and {instead} on {other_cuts}."
            case Factor.WINS_NOW:
                return f"{better} makes {self._made()} for {reason.better:.0f} and wins the game."
            case Factor.SCORES:
                missed = f"only {reason.other:.0f}" if reason.other else "nothing"
                made = f"{self._made()} for {reason.better:.0f}"
                return f"{better} makes {made}, where {other} pegs {missed}."
            case Factor.REPLY:
                offer = f"{self._offered(reason.ranks)} for {_any_of(reason.ranks)}"
                safer = f"off {better} only {often}" if reason.better else f"never off {better}"
                return (
                    f"{other} sets up {offer}: {them.name} can score off it {otherwise} "
                    f"of the time, and {safer}."
                )
            case Factor.TRAP:
                return (
                    f"{better} sets a trap: if {them.does('play')} {_any_of(reason.ranks)} "
                    f"(held {often} of the time), {reason.answer} pegs {reason.points}."
                )
            case Factor.GO:
                return (
                    f"After {better} {them.name} must say go {often} of the time, "
                    f"and {otherwise} after {other}."
                )
            case Factor.YOU_PEG | Factor.THEY_PEG:
                who = me if reason.factor is Factor.YOU_PEG else them
                if self.throwing:
                    return f"With {self.keep} kept, {who.does('peg')} {good} on average, not {bad}."
                return (
                    f"{better} saves {other} for later, and {who.does('peg')} {good} from here "
                    f"on average, not {bad}."
                )
            case Factor.NET_PEGGING:
                return f"{doing} pegs {reason.edge:.1f} points better than {instead}."
            case Factor.YOU_PEG_OUT | Factor.YOU_COUNT_OUT | Factor.YOU_GO_OUT:
                return self._going_out(reason, me)
            case Factor.THEY_PEG_OUT | Factor.THEY_COUNT_OUT | Factor.THEY_GO_OUT:
                return self._going_out(reason, them)
            case Factor.ALL_POINTS:
                return f"Hand, crib and pegging together come out {reason.edge:.1f} points better."
            case Factor.WINS:
                return (
                    f"At this score {better} wins {reason.better:.1%} of games, "
                    f"and {other} {reason.other:.1%}."
                )
        assert_never(reason.factor)

    def _made(self) -> str:
        found = count_play((*self.view.public.pile, *self.cards))
        return listed([_with_article(one.kind, name_of(one)) for one in found])

    def _offered(self, ranks: Sequence[int]) -> str:
        """What these replies to the other card would make."""
        pile = (*self.view.public.pile, *self.other_cards)
        made = {one.kind for rank in ranks for one in count_play((*pile, of_rank(rank)[0]))}
        return _either([_with_article(kind, kind.value) for kind in Kind if kind in made])

    def _going_out(self, reason: Reason, who: Person) -> str:
        if reason.factor in (Factor.YOU_PEG_OUT, Factor.THEY_PEG_OUT):
            out = f"{who.does('peg')} out"
        elif reason.factor in (Factor.YOU_COUNT_OUT, Factor.THEY_COUNT_OUT):
            out = f"{who.does('count')} out first"
        else:
            out = f"{who.does('peg')} or count{who.ending} out first"
        after = "after throwing" if self.throwing else "after"
        return (
            f"Needing {reason.points}, {out} {percent(reason.better)} of the time "
            f"{after} {self.better}, and {percent(reason.other)} after {self.other}."
        )


def _cuts(share: float) -> str:
    cuts = round(share * _CUTS)
    return {0: "no cut", _CUTS: "every cut"}.get(cuts, f"{cuts} of {_CUTS} cuts")


def _any_of(ranks: Sequence[int]) -> str:
    """`a 5 or a ten-card`, `an 8 or 9`."""
    tens = set(ranks) >= _TENS
    names = [
        _RANK_WORDS.get(rank) or of_rank(rank)[0].rank_name
        for rank in ranks
        if not (tens and rank in _TENS)
    ]
    if names:
        names[0] = f"{'an' if names[0] in ('ace', '8') else 'a'} {names[0]}"
    return _either([*names, "a ten-card"] if tens else names)


def _with_article(kind: Kind, name: str) -> str:
    return f"a {name}" if kind in (Kind.PAIR, Kind.RUN) else name


def _either(phrases: Sequence[str]) -> str:
    *first, last = phrases
    return f"{', '.join(first)} or {last}" if first else last


def luck_and_skill(review: Review, names: Sequence[str]) -> str:
    """What decided a game, in one sentence."""
    outcome = review.outcome
    assert outcome is not None
    winner, loser = names[outcome.winner], names[1 - outcome.winner]
    if outcome.ending is not Ending.PEGGED_OUT:
        left = "resigned" if outcome.ending is Ending.RESIGNED else "ran out of time"
        chance = f"{loser}'s chance of winning was {percent(review.forfeited)}"
        if review.forfeited < _STILL_ALIVE:
            return f"{loser} {left} with the game all but gone: {chance}."
        return f"{loser} {left}, and that is what cost the game: {chance}."
    won = f"{winner} won by {outcome.margin}"
    if review.miscounted >= _TURNING_POINT:
        cost = percent(min(review.miscounted, 1))
        return f"{won}, more by counting than luck: miscounts took {cost} off {loser}'s chances."
    winning, losing = review.seats[outcome.winner], review.seats[1 - outcome.winner]
    worst = losing.mistakes[0] if losing.mistakes else None
    if worst and worst.cost >= _TURNING_POINT and losing.lost > winning.lost:
        return (
            f"{won}, more by play than luck: one choice in deal {worst.deal} took "
            f"{percent(worst.cost)} off {loser}'s chances."
        )
    skill = round(losing.points - winning.points)
    if skill >= outcome.margin:
        return f"{won} on skill, not luck: better choices were worth about {_points(skill)}."
    if skill > 0:
        luck = outcome.margin - skill
        return f"{won}: about {_points(skill)} came from better choices, and {luck} from the cards."
    if skill < 0:
        return f"{won} on the cards: {loser}'s choices were about {_points(-skill)} better."
    return f"{won} on the cards: there was nothing between the players' choices."


def _points(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"
