"""The ranks and suits that a text names, however a person or the bot wrote them."""

import re
import string
import unicodedata
from typing import NamedTuple

from engine.errors import Malformed

MAX_TYPED = 200
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = ("club", "diamond", "heart", "spade")

_RANK_WORDS = {name: rank for rank, name in enumerate(RANK_NAMES, 1)}
_RANK_WORDS |= {"one": 1, "deuce": 2, "trey": 3, "knave": 11}
_RANKS = _RANK_WORDS | {sign: rank for rank, sign in enumerate("a23456789tjqk", 1)}
_RANKS |= {"1": 1, "10": 10}
_SUITS = {sign: suit for suit, signs in enumerate(("c♣♧", "d♦♢", "h♥♡❤", "s♠♤")) for sign in signs}
_HOW_MANY = {None: 2, "pair of": 2, "two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}

_RANK_WORD = "|".join(_RANK_WORDS)
_SUIT_WORD = "|".join(SUIT_NAMES)
# Words come before the single letters that begin them: "cut" is no club, and "and" no ace.
_TOKEN = re.compile(
    rf"""
      (?P<cut>    (?:cut|starter|turn[ -]?up)(?:\ card)?(?![a-z]) )
    | (?P<filler> (?:and|with|of|the|is|was|best|\bhand|crib)(?![a-z])
                | (?:(?<=and\ )|(?<=with\ )|(?<=cut\ )|(?<=\bis\ )|(?<=was\ )) an?\ (?=\w)
                | a\ (?=pair) )
    | (?P<several>
          (?:\b(?P<many>pair\ of|two|three|four|[234])\ )? (?P<word>{_RANK_WORD})e?s(?![a-z])
        | \b(?P<count>pair\ of|two|three|four)\ (?P<sign>10|[2-9ajqk])['’]?s\b )
    | (?P<rank>   {_RANK_WORD} | 10 | [2-9atjqk]
                # On its own, 12 is more likely a queen than an ace and a two.
                | (?<=\d)1 | 1(?![1-9](?!\d)) )
    | (?P<suit>   (?:{_SUIT_WORD})s? | [cdhs♣♧♦♢♥♡❤♠♤] )
    | (?P<gap>    [\s,;:+&./\\|()\[\]{{}}"'“”‘’`*_~>·•‐‒–—―−-] )
    """,
    re.VERBOSE,
)
# What follows a hand that the bot has counted, as in "with 5♦: 11".
_SCORE = re.compile(r"[\s*]*(?:[:=·]|for\b|counts\b|, as a crib)")
# And what may come before it, as in "Deal 3, Ann's hand: ".
_HEADING = re.compile(r"\W*deal \d.*?(?:hand|crib):")
_STARTER_NAMED = re.compile(r"with|cut|starter")
_CUSTOM_SUIT_EMOJI = re.compile(rf"<:\w*?({_SUIT_WORD})\w*:\d+>", re.ASCII)
_WORD = re.compile(r"""[^\s,;"*–—-]+""")
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200e\u200f\u2060\u20e3\ufeff"))
# Unlike `str.lower`, this leaves every character in its place, so that errors can quote.
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


class Named(NamedTuple):
    """One card as it was written, perhaps with no suit."""

    rank: int
    suit: int | None
    typed: str


def named_cards(text: str) -> list[Named]:
    """The cards in the order written, except that one called the cut or starter comes last."""
    if len(text) > MAX_TYPED:
        raise Malformed(f"That is too long to be cards (the limit is {MAX_TYPED} characters).")
    text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    text = _CUSTOM_SUIT_EMOJI.sub(r" \1 ", text)
    lower = text.translate(_LOWER)
    cards: list[Named] = []
    before_cut = None
    suit_may_follow = False
    at = heading.end() if (heading := _HEADING.match(lower)) else 0
    while at < len(text):
        if len(cards) == 5 and _SCORE.match(lower, at) and _ends_a_show(lower[:at], cards):
            break
        token = _TOKEN.match(lower, at)
        if token is None or (token["suit"] and not suit_may_follow):
            raise _not_a_card(text, at)
        typed = text[at : token.end()]
        if token["rank"]:
            cards.append(Named(_RANKS[token[0]], None, typed))
            suit_may_follow = True
        elif token["suit"]:
            cards[-1] = cards[-1]._replace(suit=_SUITS[token[0][0]])
            suit_may_follow = False
        elif token["several"]:
            card = Named(_RANKS[token["word"] or token["sign"]], None, typed)
            cards += [card] * _HOW_MANY[token["many"] or token["count"]]
            suit_may_follow = False
        elif token["cut"]:
            before_cut = len(cards)
            suit_may_follow = False
        at = token.end()
    if before_cut is not None and before_cut < len(cards):
        # "Q cut, 7 7 8 9" names the starter before the word. Elsewhere it comes after.
        cards.append(cards.pop(0 if before_cut == 1 and len(cards) > 2 else before_cut))
    return cards


def _ends_a_show(text: str, cards: list[Named]) -> bool:
    return cards[-1].suit is not None and _STARTER_NAMED.search(text) is not None


def _not_a_card(text: str, at: int) -> Malformed:
    word = next(word for word in _WORD.finditer(text) if word.end() > at)
    start = max(word.start(), at - 10)
    quoted = "".join(c if c.isprintable() else "?" for c in text[start : word.end()][:20])
    return Malformed(f"“{quoted}” is not a card. Type cards like 5H, 10♦ or queen of spades.")
