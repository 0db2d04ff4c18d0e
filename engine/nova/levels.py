"""Nova's levels, and the one entry point for her moves."""

from enum import StrEnum
from random import Random

from engine.errors import BadRules, OutOfTurn
from engine.moves import Call, Claim, Move, Play, Throw
from engine.nova.player import simple
from engine.rules import Phase, Rules
from engine.scoring import score_hand
from engine.views import SeatView


class Level(StrEnum):
    """Easiest first."""

    CASUAL = "casual"
    SMART = "smart"
    MASTER = "master"
    GRANDMASTER = "grandmaster"

    @property
    def label(self) -> str:
        return self.value.capitalize()


def searchable(rules: Rules) -> bool:
    """Whether Grandmaster's search, and so the coach, understands this game."""
    return rules.seats == 2


def levels_for(rules: Rules) -> tuple[Level, ...]:
    return tuple(level for level in Level if level is not Level.GRANDMASTER or searchable(rules))


def check_level(level: Level, rules: Rules) -> None:
    if level not in levels_for(rules):
        raise BadRules(
            f"{level.label} searches two-player games only. With three or four players, "
            "Nova plays Casual, Smart or Master."
        )


def choose(level: Level, view: SeatView, rng: Random) -> Move:
    """Nova's move, from nothing but her seat's view and `rng`."""
    check_level(level, view.public.rules)
    legal = view.legal
    if not legal:
        raise OutOfTurn("It is not Nova's turn.")
    if len(legal) == 1:
        return legal[0]
    if view.public.phase in (Phase.CLAIM, Phase.CALL):
        return _count_truly(view)
    if level is Level.GRANDMASTER:
        return _search(view)
    if view.public.phase is Phase.THROW:
        return Throw(view.seat, _THROWS[level](view, rng))
    return Play(view.seat, _PLAYS[level](view, rng))


def _search(view: SeatView) -> Move:
    # Imported here so that NumPy loads only when someone plays Grandmaster.
    from engine.nova.player import grandmaster

    if view.public.phase is Phase.THROW:
        return Throw(view.seat, grandmaster.throw(view))
    return Play(view.seat, grandmaster.play(view))


def _count_truly(view: SeatView) -> Move:
    hand, starter = view.public.face_up, view.public.starter
    assert hand is not None and starter is not None
    points = score_hand(hand.cards, starter, hand.crib)
    return Claim(view.seat, points) if hand.claim is None else Call(view.seat, points - hand.claim)


_THROWS = {
    Level.CASUAL: simple.casual_throw,
    Level.SMART: simple.smart_throw,
    Level.MASTER: simple.master_throw,
}
_PLAYS = {
    Level.CASUAL: simple.casual_play,
    Level.SMART: simple.smart_play,
    Level.MASTER: simple.master_play,
}
