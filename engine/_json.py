"""Reading untrusted JSON values, with errors that name the field."""

import json
from typing import Any

from engine.cards import Card, Cards, parse_card
from engine.errors import Malformed


def loads(text: str, what: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = error.msg.removesuffix(" at").removesuffix(" starting")
        raise Malformed(f"{what} is not JSON at character {error.pos + 1}: {problem}.") from None
    except (RecursionError, ValueError):
        raise Malformed(f"{what} is nested too deeply, or holds too long a number.") from None


def mapping(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Malformed(f"{name} must be a JSON object.")
    return value


def sequence(value: object, name: str, most: int) -> list[Any]:
    if not isinstance(value, list):
        raise Malformed(f"{name} must be a list.")
    if len(value) > most:
        raise Malformed(f"{name} has {len(value)} entries, and the limit is {most}.")
    return value


def number(value: object, name: str) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise Malformed(f"{name} must be a whole number.")
    if abs(value) > 10**6:
        raise Malformed(f"{name} is far too large.")
    return value


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise Malformed(f"{name} must be true or false.")
    return value


def card(value: object, name: str) -> Card:
    if not isinstance(value, str):
        raise Malformed(f'{name} must be a card, such as "5H".')
    try:
        return parse_card(value)
    except Malformed as error:
        raise Malformed(f"{name}: {error}") from None


def cards(value: object, name: str) -> Cards:
    return tuple(card(item, name) for item in sequence(value, name, 52))
