"""Cards as people write them, where a suit may be left out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine._naming import RANK_NAMES, SUIT_NAMES, Named, named_cards
from engine.calls import listed
from engine.cards import JACK, Card, Cards, of_rank, suited
from engine.errors import IllegalMove, Malformed, NotHeld
from engine.rules import KEPT
from engine.scoring import Show, count_hand
from engine.views import SeatView

_SHOWN = KEPT + 1
_DEALT = 6
# The word, and not an emoji's name such as `crib_hearts`.
_CRIB = re.compile(r"crib(?!_[a-z])", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Typed:
    """Typed cards. `assumed` says that suits were made up, so as to add no flush or nobs."""

    cards: Cards
    assumed: bool


def read_typed(text: str, taken: Cards = ()) -> Typed:
    """Any number of cards. No made-up card is one of `taken`."""
    return _with_suits(named_cards(text), taken)


def read_dealt(text: str) -> Typed:
    """The six cards that a player of two is dealt."""
    names = named_cards(text)
    if len(names) != _DEALT:
        raise Malformed(
            f"Give the six cards dealt, not {len(names)}, like 4C 5H 6D KS 9C 2S or 2-4-5-6-9-K."
        )
    return _with_suits(names)


def read_show(text: str, crib: bool = False) -> tuple[Show, bool]:
    """Count four cards and a starter, and say whether suits were assumed."""
    names = named_cards(text)
    if len(names) != _SHOWN:
        raise Malformed(
            f"A count takes five cards, not {len(names)}: four in the hand and then the starter, "
            "like 5H 5C 5S JD 5D or 5-5-J-Q cut 5."
        )
    typed = _with_suits(names)
    crib = crib or _CRIB.search(text) is not None
    return count_hand(typed.cards[:KEPT], typed.cards[KEPT], crib), typed.assumed


def pick_play(text: str, view: SeatView) -> Card:
    """The card meant. Suits count for nothing in pegging, so any of the rank will do."""
    names = named_cards(text)
    if len(names) != 1:
        raise Malformed(f"Name one card, like J or 10♦, not {len(names)}.")
    if exact := suited(names):
        return exact[0]
    return _held(names[0].rank, 1, view.hand)[0]


def pick_throw(text: str, view: SeatView) -> Cards:
    """The cards meant. A suit can make a flush or nobs, so none is chosen for the player."""
    names = named_cards(text)
    if len(names) != view.public.rules.thrown:
        wanted = "two cards, like 10 J" if view.public.rules.thrown == 2 else "one card, like J"
        raise IllegalMove(f"Throw exactly {wanted}.")
    cards = list(suited(names))
    ranks = [name.rank for name in names]
    for rank, number in Counter(name.rank for name in names if name.suit is None).items():
        # Among those dealt, so that a second throw is refused for being one.
        choices = [card for card in _held(rank, ranks.count(rank), view.dealt) if card not in cards]
        if len(choices) > number:
            held = listed([str(card) for card in choices])
            raise Malformed(f"You hold {held}. Which do you mean? Type the suit too.")
        cards += choices
    return tuple(sorted(cards))


def fits(text: str, cards: Sequence[Card]) -> bool:
    """Whether someone who has typed this much could be naming these cards."""
    return any(_all_among(whole, cards) for whole in _completions(text))


def _held(rank: int, number: int, hand: Sequence[Card]) -> list[Card]:
    cards = [card for card in hand if card.rank == rank]
    if len(cards) < number:
        how_many = "only one" if cards else "no"
        raise NotHeld(f"There is {how_many} {RANK_NAMES[rank - 1]} in your hand.")
    return cards


def _with_suits(names: Sequence[Named], taken: Cards = ()) -> Typed:
    places = [place for place, name in enumerate(names) if name.suit is not None]
    cards = dict(zip(places, suited(names), strict=True))
    made_up = [place for place in range(len(names)) if place not in cards]
    starter = KEPT if len(names) == _SHOWN else None
    nobs_is_forced = False
    # The starter chooses first, while it still has suits to choose from.
    for place in sorted(made_up, key=lambda place: place != starter):
        rank = names[place].rank
        free = [card for card in of_rank(rank) if card not in (*taken, *cards.values())]
        if not free:
            raise Malformed(f"That is one {RANK_NAMES[rank - 1]} too many: a deck has four.")
        had_nobs = _has_nobs(cards, starter)
        harmless = [c for c in free if had_nobs or not _has_nobs(cards | {place: c}, starter)]
        nobs_is_forced |= not harmless
        # The rarest suit keeps a flush away.
        used = Counter(card.suit for card in cards.values())
        cards[place] = min(harmless or free, key=lambda card: used[card.suit])
    in_order = tuple(cards[place] for place in range(len(names)))
    return Typed(in_order, assumed=bool(made_up) and not nobs_is_forced)


def _has_nobs(cards: dict[int, Card], starter: int | None) -> bool:
    if starter is None or starter not in cards:
        return False
    nobs = of_rank(JACK)[cards[starter].suit]
    return nobs != cards[starter] and nobs in cards.values()


def _completions(text: str) -> Iterator[str]:
    yield text
    if text.endswith("1"):
        yield text + "0"
    elif begun := re.search(r"\b[a-z]+$", text.lower()):
        # A lone "a" is an ace far more often than the start of "and".
        joining = ("of",) if begun[0] == "a" else ("of", "and")
        for word in (*RANK_NAMES, *SUIT_NAMES, *joining):
            if word.startswith(begun[0]):
                yield text + word.removeprefix(begun[0])


def _all_among(text: str, cards: Sequence[Card]) -> bool:
    try:
        names = named_cards(text)
        exact = suited(names)
    except Malformed:
        return False
    ranks = Counter(name.rank for name in names)
    return set(exact) <= set(cards) and ranks <= Counter(card.rank for card in cards)
