"""Which display names can be drawn, and what stands in for the rest."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from render.text import lettering

Names = tuple[str, ...]

_LONGEST = 64
_NO_SUCH_CHARACTER = "\U0010ffff"
# The joiner, variation selectors, keycap, skin tones and flag tags that emoji are built with.
_EMOJI_PARTS = frozenset(
    map(chr, (0x200D, 0xFE0E, 0xFE0F, 0x20E3, *range(0x1F3FB, 0x1F400), *range(0xE0020, 0xE0080)))
)


def seat_names(names: Sequence[str], seats: int) -> Names:
    given = (*names, *[""] * seats)
    return tuple(drawn_name(given[seat], seat + 1) for seat in range(seats))


def drawn_name(name: str, number: int) -> str:
    return _drawable(name[:_LONGEST]) or f"Player {number}"


@lru_cache(maxsize=4096)
def _drawable(name: str) -> str:
    """The name without its emoji, or nothing if any other part of it cannot be drawn."""
    kept = []
    for character in unicodedata.normalize("NFC", name):
        # Decorative alphabets, such as the mathematical bold one, have plain equivalents.
        plain = unicodedata.normalize("NFKC", character)
        if unicodedata.category(character) == "Zs":
            kept.append(" ")
        elif _has_glyph(character):
            kept.append(character)
        elif all(map(_has_glyph, plain)):
            kept.append(plain)
        elif not _is_emoji(character):
            return ""
    return " ".join("".join(kept).split())


def _is_emoji(character: str) -> bool:
    # The range covers emoji newer than this Python's Unicode tables.
    return (
        character in _EMOJI_PARTS
        or "\U0001f000" <= character <= "\U0001faff"
        or unicodedata.category(character) == "So"
    )


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    """Whether the font has a visible glyph that stands by itself and runs left to right."""
    if unicodedata.category(character)[0] in "CMZ":
        return False
    if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
        return False
    glyph = _glyph(character)
    return any(glyph) and glyph != _glyph(_NO_SUCH_CHARACTER)


def _glyph(character: str) -> bytes:
    return lettering(character, 24, 700).tobytes()
