"""Button ids: an action and its arguments. Posted buttons last for ever, so these never change."""

import re
from enum import StrEnum

from bot.errors import UserError

_ID = re.compile(r"crib:([a-z-]+)((?::[A-Za-z0-9-]{0,20}){0,8})")


class Act(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    SEAT_NOVA = "nova"
    START = "start"
    REMATCH = "rematch"
    HAND = "hand"
    NEXT_HAND = "next"
    SEND_TO_DM = "dm"
    SELECT = "select"
    THROW = "throw"
    CUT = "cut"
    PLAY = "play"
    CLAIM = "claim"
    CALL = "call"
    HINT = "hint"
    RESIGN = "resign"
    CLAIM_WIN = "flag"
    BRING_DOWN = "table"
    RECORD = "record"
    REVIEW = "review"
    SHARE_ANALYSIS = "analysis"
    SHARE_DAILY = "share"
    DAILY = "daily"
    BOARD = "board"
    HISTORY = "history"
    RULES = "rules"
    SETTING = "setting"
    EXPORT = "export"
    FORGET = "forget"
    SEASON = "season"
    CANCEL = "cancel"


class UnknownButton(UserError):
    def __init__(self) -> None:
        super().__init__("This bot does not know that button. Use `/crib hand` or `/cribbage`.")


def make_id(act: Act, *args: str | int) -> str:
    return ":".join(["crib", act, *(str(+arg) if isinstance(arg, int) else arg for arg in args)])


def parse_id(custom_id: str) -> tuple[Act, list[str]]:
    found = _ID.fullmatch(custom_id)
    if found is None or found[1] not in list(Act):
        raise UnknownButton
    return Act(found[1]), found[2].split(":")[1:]
