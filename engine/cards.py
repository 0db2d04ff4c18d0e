"""Cards, and reading them as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from engine.errors import Malformed

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
JACK = 11
MAX_TYPED = 200


class Card(int):
    """One of 0 to 51, ordered by rank and then suit, so that a card can index a table."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        """Ace is 1 and king is 13."""
        return (self >> 2) + 1

    @property
    def suit(self) -> int:
        """An index into `SUITS`."""
        return self & 3

    @property
    def value(self) -> int:
        """What the card adds to a count."""
        return min(self.rank, 10)

    @property
    def rank_name(self) -> str:
        return RANKS[self.rank - 1].replace("T", "10")

    @property
    def code(self) -> str:
        """The stored form, such as `TD`."""
        return RANKS[self.rank - 1] + SUITS[self.suit]

    def __str__(self) -> str:
        return self.rank_name + SUIT_SYMBOLS[self.suit]

    def __repr__(self) -> str:
        return self.code

    def __bool__(self) -> bool:
        # The ace of clubs is 0, and must not pass for "no card".
        return True


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(number) for number in range(52))

_BY_CODE = {card.code: card for card in DECK}
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f\u200b\u200e\u200f\ufeff")
_SUIT_WORD = re.compile(r"\s*(?:OF\s+)?:?(CLUB|DIAMOND|HEART|SPADE)S?:?")
_RANK_WORD = re.compile(r"\b(ACE|JACK|QUEEN|KING)")
_CARD = re.compile(r"(10|[2-9ATJQK]) ?([CDHS])")
_SEPARATORS = re.compile(r"""[\s,;+&./|()\[\]"'“”‘’`-]*(?:AND\s+)?""")


def parse_cards(text: str) -> Cards:
    """Read distinct cards such as `5h, 10♦ JS`."""
    if len(text) > MAX_TYPED:
        raise Malformed(f"That is too long to be cards (the limit is {MAX_TYPED} characters).")
    rest = unicodedata.normalize("NFKC", text).upper().translate(_SUIT_LETTERS)
    rest = _SUIT_WORD.sub(lambda word: word[1][0], rest)
    rest = _RANK_WORD.sub(lambda word: word[1][0], rest)
    cards: list[Card] = []
    while rest := _SEPARATORS.sub("", rest, count=1):
        found = _CARD.match(rest)
        if found is None:
            word = "".join(c if c.isprintable() else "?" for c in re.split(r"[\s,]", rest)[0][:12])
            raise Malformed(
                f"“{word}” is not a card. Type a rank and then a suit, like 5H, 10D or Q♠."
            )
        card = _BY_CODE[found[1].replace("10", "T") + found[2]]
        if card in cards:
            raise Malformed(f"{card} is there twice, and a deck has only one.")
        cards.append(card)
        rest = rest[found.end() :]
    return tuple(cards)


def parse_card(text: str) -> Card:
    if text in _BY_CODE:
        return _BY_CODE[text]
    cards = parse_cards(text)
    if len(cards) != 1:
        raise Malformed(f"Name one card, like 5H or 10♦, not {len(cards)}.")
    return cards[0]


def spell(cards: Iterable[Card]) -> str:
    """Cards as people see them: `5♥ 10♦`."""
    return " ".join(map(str, cards))


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]
