"""One router for every button and menu. No view is kept in memory, so a restart loses none."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.actions import account, admin, play, standings, start, study
from bot.actions.ask import Ask
from bot.model.totals import Period
from bot.screens.ids import Act, UnknownButton, parse_id
from engine.cards import parse_card, parse_cards
from engine.errors import Malformed

Action = Callable[..., Awaitable[None]]


def _number(text: str) -> int:
    if not text.isdigit() or int(text) >= 2**63:
        raise ValueError(text)
    return int(text)


def _small(text: str) -> int:
    return min(_number(text), 10**6)


def _side(text: str) -> int | None:
    return _number(text) if text else None


def _flag(text: str) -> bool:
    return bool(_number(text))


# Each action, then a reader for each of its arguments.
_ROUTES: list[tuple[Any, ...]] = [
    (Act.JOIN, start.join, _number, _side),
    (Act.LEAVE, start.leave, _number, str),
    (Act.SEAT_NOVA, start.seat_nova, _number, _side),
    (Act.START, start.start, _number),
    (Act.REMATCH, start.rematch, _number),
    (Act.HAND, play.show_hand, _number),
    (Act.NEXT_HAND, play.next_hand, _number),
    (Act.SEND_TO_DM, play.send_to_dm, _number),
    (Act.SELECT, play.select, _number, str, parse_cards, parse_card, _flag),
    (Act.THROW, play.throw, _number, str, str),
    (Act.CUT, play.cut, _number, str),
    (Act.PLAY, play.play, _number, str, str),
    (Act.CLAIM, play.claim, _number, str, _small),
    (Act.CALL, play.call, _number, str, _small),
    (Act.HINT, play.hint, _number, _flag),
    (Act.RESIGN, play.resign, _number, _flag),
    (Act.CLAIM_WIN, play.claim_win, _number),
    (Act.BRING_DOWN, play.bring_down, _number),
    (Act.CANCEL, play.cancel),
    (Act.RECORD, study.record, _number),
    (Act.REVIEW, study.review, _number),
    (Act.REVIEW, study.review, _number, _small),
    (Act.SHARE_ANALYSIS, study.share_analysis, str, _flag),
    (Act.RULES, study.rules, str),
    (Act.SHARE_DAILY, standings.share_daily, _number),
    (Act.DAILY, standings.daily_match, str),
    (Act.BOARD, standings.turn_board, str, _number, _small, Period, _flag, str),
    (Act.HISTORY, standings.history, _small),
    (Act.SETTING, account.switch, str, _flag),
    (Act.EXPORT, account.export),
    (Act.FORGET, account.forget, _flag),
    (Act.SEASON, admin.start_season, _small),
]
_BY_SHAPE = {(act, len(readers)): (action, readers) for act, action, *readers in _ROUTES}


def route(custom_id: str) -> tuple[Action, list[Any]]:
    act, args = parse_id(custom_id)
    try:
        action, readers = _BY_SHAPE[act, len(args)]
        return action, [read(arg) for read, arg in zip(readers, args, strict=True)]
    except (KeyError, ValueError, Malformed):
        raise UnknownButton from None


async def tap(ask: Ask) -> None:
    data: Any = ask.interaction.data
    action, args = route(":".join([data["custom_id"], *data.get("values", ())]))
    await action(ask, *args)
