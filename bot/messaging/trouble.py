"""What each of Discord's refusals means for a message."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

import aiohttp
import discord

_CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]|\b(?:[2-9ATJQK][CDHS])+\b")


class Trouble(Enum):
    """The kinds of refusal that call for different reactions."""

    LATE = auto()  # the interaction was answered too late
    ANSWERED = auto()  # the interaction was answered twice
    TOKEN = auto()  # the interaction's token has expired
    DELETED = auto()
    CHANNEL_GONE = auto()
    FORBIDDEN = auto()
    DM_REFUSED = auto()
    UNEDITABLE = auto()  # in an archived thread, or too old: a new message will work
    LOCKED = auto()
    AUTOMOD = auto()
    UPLOAD_REFUSED = auto()  # the server's uploads are limited, or a filter took the picture
    RATE_LIMITED = auto()  # for too long to wait in line
    BUSY = auto()  # worth trying again, and the request may have taken effect
    REFUSED = auto()  # not worth trying again


PASSING = (Trouble.BUSY, Trouble.RATE_LIMITED)  # likely to end without anyone's help
_CODES = {
    Trouble.LATE: (10062,),
    Trouble.ANSWERED: (40060,),
    Trouble.TOKEN: (50027, 10015),
    Trouble.DELETED: (10008,),
    Trouble.CHANNEL_GONE: (10003, 10004),
    Trouble.FORBIDDEN: (50001, 50013),
    Trouble.DM_REFUSED: (50007, 50278),
    Trouble.UNEDITABLE: (50083, 30046),
    Trouble.LOCKED: (160005,),
    Trouble.AUTOMOD: (200000,),
    Trouble.UPLOAD_REFUSED: (400001, 20009),
    Trouble.RATE_LIMITED: (20016, 20028, 40003),
}
_BY_CODE = {code: trouble for trouble, codes in _CODES.items() for code in codes}


class Undelivered(Exception):
    """A call that failed. It never quotes the request, whose address can contain a token."""

    def __init__(self, trouble: Trouble, detail: object = "", retry_after: float = 0) -> None:
        super().__init__(f"{trouble.name.lower()} ({detail})")
        self.trouble, self.retry_after = trouble, retry_after
        self.may_yet_land = False  # the request went out, and its deadline passed with no answer


class MadePublic(Undelivered):
    """Discord showed everyone a message that was sent as private."""

    def __init__(self) -> None:
        super().__init__(Trouble.REFUSED, "a private message was made public")


@contextmanager
def ignoring(*troubles: Trouble) -> Iterator[None]:
    """As `contextlib.suppress`, for these kinds of trouble."""
    try:
        yield
    except Undelivered as error:
        if error.trouble not in troubles:
            raise


@contextmanager
def sorting_errors() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        raise _sorted(error) from None
    except (OSError, aiohttp.ClientError, TimeoutError) as error:
        raise Undelivered(Trouble.BUSY, type(error).__name__) from None


def _sorted(error: discord.HTTPException) -> Undelivered:
    if error.code in _BY_CODE:
        return Undelivered(_BY_CODE[error.code], error.code)
    if error.status == 429:
        return Undelivered(Trouble.RATE_LIMITED, 429)
    if error.status >= 500:
        return Undelivered(Trouble.BUSY, error.status)
    explanation = _CARD.sub("…", " ".join(error.text.split()))[:500]
    return Undelivered(Trouble.REFUSED, f"{error.code or error.status}: {explanation}")
