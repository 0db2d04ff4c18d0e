"""An origin's terms as they are stored.

The stored names are spelled out and every term is written, so renaming a field or changing its
default alters no stored game. To add a term, add a form to `_LATER_FORMS`.
"""

from collections.abc import Mapping
from typing import Any

from bot.games.origin import Hints, Origin

# Each form after the first: the terms that it added, with the values that older games had.
_LATER_FORMS: dict[int, dict[str, Any]] = {2: {"reserve": 0}, 3: {"cards_known": False}}
FORM = max(_LATER_FORMS, default=1)


def write_terms(origin: Origin) -> dict[str, Any]:
    return {
        "form": FORM,
        "notes": dict(origin.notes),
        "rated": origin.rated,
        "hints": origin.hints.value,
        "level_fixed": origin.level_fixed,
        "rematch": origin.rematch,
        "resigning_loses_all": origin.resigning_loses_all,
        "forfeits": origin.forfeits,
        "grace": origin.grace,
        "reserve": origin.reserve,
        "closes_at": origin.closes_at,
        "cards_known": origin.cards_known,
    }


def read_origin(kind: str, key: str | None, stored: Mapping[str, Any]) -> Origin:
    """Raises if the form is unknown or lacks a term."""
    if stored["form"] not in range(1, FORM + 1):
        raise ValueError("unknown form of origin")
    terms = dict(stored)
    for form in range(stored["form"] + 1, FORM + 1):
        terms |= _LATER_FORMS[form]
    return Origin(
        kind=kind,
        key=key,
        notes=dict(terms["notes"]),
        rated=terms["rated"],
        hints=Hints(terms["hints"]),
        level_fixed=terms["level_fixed"],
        rematch=terms["rematch"],
        resigning_loses_all=terms["resigning_loses_all"],
        forfeits=terms["forfeits"],
        grace=terms["grace"],
        reserve=terms["reserve"],
        closes_at=terms["closes_at"],
        cards_known=terms["cards_known"],
    )
