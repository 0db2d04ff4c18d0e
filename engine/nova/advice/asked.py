"""A position from a real table, as a player types it to ask the coach about it."""

import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, product

from engine._naming import MAX_TYPED, Named, named_cards
from engine.cards import Card, Cards, codes, of_rank, suited
from engine.errors import Malformed
from engine.position import read_position
from engine.rules import KEPT, Rules
from engine.typed import read_dealt, read_typed
from engine.views import SeatView

_SCORE = re.compile(r"\W*([0-9]{1,3})\s*(?:[-–—−:/,\s]|to|v|vs\.?)\s*([0-9]{1,3})\W*")
_THROWN = 2
_WHO = ("me", "you")


@dataclass(frozen=True, slots=True)
class Asked:
    """The asker's view, in seat 0. `assumed` says that suits were made up."""

    view: SeatView
    assumed: bool


def read_asked(
    cards: str,
    own_crib: bool | None,
    *,
    score: str = "",
    thrown: str = "",
    starter: str = "",
    pegged: str = "",
    target: int = 121,
) -> Asked:
    """A throw to make or, given anything that comes after the throw, a card to play.

    With `own_crib` None, a star on a score marks the dealer, who is otherwise the opponent.
    """
    rules, plain = Rules(target), unicodedata.normalize("NFKC", score[:MAX_TYPED])
    scores = _read_score(plain, target)
    position: dict[str, object] = {"dealer": _is_dealer(plain, own_crib), "scores": scores}
    if (thrown + starter + pegged).strip():
        found = _pegging(position, *map(named_cards, (cards, thrown, starter, pegged)))
    else:
        dealt = read_dealt(cards)
        found = Asked(_view(position | {"hand": codes(dealt.cards)}), dealt.assumed)
    return replace(found, view=replace(found.view, public=replace(found.view.public, rules=rules)))


def _read_score(text: str, target: int) -> list[int]:
    if not text.strip():
        return [0, 0]
    plain = " ".join(text.replace("*", " ").lower().split())
    found = _SCORE.fullmatch(plain)
    if found is None or plain.startswith("-"):
        raise Malformed("Give the score as two numbers, yours first, like 95-102.")
    scores = [int(found[1]), int(found[2])]
    if max(scores) >= target:
        raise Malformed(
            f"A game to {target} is over at {max(scores)}. Give a score below {target}."
        )
    return scores


def _is_dealer(score: str, own_crib: bool | None) -> bool:
    """Clubs write a score as `114*-108`, with a star before or after the dealer's."""
    if "*" not in score:
        return bool(own_crib)
    before, between, after = re.split("[0-9]+", score)
    mine = "*" in before or (between.strip().startswith("*") and not between.endswith("*"))
    theirs = "*" in after or (between.strip().endswith("*") and not between.startswith("*"))
    if mine == theirs or score.count("*") > 1:
        raise Malformed("Put one star beside the dealer's score, like 114*-108.")
    if own_crib not in (None, mine):
        said = ("theirs", "yours") if mine else ("yours", "theirs")
        raise Malformed("You said that the crib is {}, but the star makes it {}.".format(*said))
    return mine


def _view(position: dict[str, object]) -> SeatView:
    return read_position(json.dumps(position))


def _pegging(
    position: dict[str, object],
    hand: list[Named],
    thrown: list[Named],
    starter: list[Named],
    pegged: list[Named],
) -> Asked:
    if not starter and len(hand) in (KEPT + 1, KEPT + _THROWN + 1):
        hand, starter = hand[:-1], hand[-1:]
    if len(thrown) != _THROWN or len(starter) != 1:
        raise Malformed(
            "To ask about the pegging, also give the two cards that you threw, and the starter."
        )
    if len(hand) == KEPT + _THROWN:
        hand, thrown = _parted(hand, thrown)
    if len(hand) != KEPT:
        raise Malformed(
            f"Give the six cards dealt or the four that you kept, played or not: not {len(hand)}."
        )
    if len(pegged) >= 2 * KEPT:
        raise Malformed("A deal has only eight cards to peg, so there is none left to play.")
    # The starter goes last among the five, where no made-up suit gives a flush or nobs.
    shown = read_typed(_written([*hand, *starter]), taken=suited(thrown))
    gone = read_typed(_written(thrown), taken=shown.cards)
    kept, cut = shown.cards[:KEPT], shown.cards[KEPT]
    position = position | {"thrown": codes(gone.cards), "starter": cut.code}
    exact = suited([*hand, *thrown, *starter])
    for seats in _likeliest_first(len(pegged)):
        played = _deal_out(pegged, seats, kept, (*shown.cards, *gone.cards), exact)
        if played is None:
            continue
        cards = [[_WHO[seat], card.code] for seat, card in zip(seats, played, strict=True)]
        held = codes(card for card in kept if card not in played)
        with suppress(Malformed):
            view = _view(position | {"hand": held, "played": cards})
            return Asked(view, shown.assumed or gone.assumed)
    if not pegged:
        raise Malformed("It is your crib, so they lead. Give their card as the cards pegged.")
    raise Malformed(
        "Those cards cannot have been pegged with you to play next. List both players' cards in "
        f"the order played; {'they' if position['dealer'] else 'you'} led."
    )


def _parted(dealt: list[Named], thrown: list[Named]) -> tuple[list[Named], list[Named]]:
    """The six cards, as those kept and those thrown."""
    kept, gone = list(dealt), []
    for name in sorted(thrown, key=lambda name: name.suit is None):
        same = [one for one in kept if one.rank == name.rank]
        fitting = [one for one in same if one.suit == name.suit] or [
            one for one in same if None in (one.suit, name.suit)
        ]
        if not fitting:
            raise Malformed(f"You threw {_written([name])}, which is not among the cards dealt.")
        kept.remove(fitting[0])
        gone.append(fitting[0] if name.suit is None else name)
    return kept, gone


def _written(names: Sequence[Named]) -> str:
    return " ".join(
        of_rank(rank)[0].rank_name if suit is None else str(of_rank(rank)[suit])
        for rank, suit, _ in names
    )


def _likeliest_first(cards: int) -> list[tuple[int, ...]]:
    """Every way to share the cards between the seats, those with the fewest gos first."""
    return sorted(
        product((0, 1), repeat=cards),
        key=lambda seats: sum(a == b for a, b in pairwise((*seats, 0))),
    )


def _deal_out(
    pegged: list[Named], seats: tuple[int, ...], kept: Cards, known: Cards, exact: Cards
) -> list[Card] | None:
    """The cards meant if these seats played them, or None if they cannot have."""
    played: list[Card] = []
    named = suited(pegged)
    for name, seat in zip(pegged, seats, strict=True):
        card = None if name.suit is None else of_rank(name.rank)[name.suit]
        pool = [
            one
            for one in of_rank(name.rank)
            if one not in played and (one not in known if seat else one in kept)
        ]
        # A suit that was made up may stand for any other. One that was typed may not.
        if card in exact:
            pool = [one for one in pool if one == card]
        elif card is not None and not seat:
            pool = [one for one in pool if one not in exact]
        if not pool:
            return None
        played.append(min(pool, key=lambda one: (one != card, one in named)))
    return played
