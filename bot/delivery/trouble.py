"""What each of Discord's refusals means for a message."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

import aiohttp
import discord


class Trouble(Enum):
    LATE = auto()  # the interaction was answered too late, or twice
    TOKEN = auto()  # expired
    DELETED = auto()
    CHANNEL_GONE = auto()
    FORBIDDEN = auto()
    DM_REFUSED = auto()
    UNEDITABLE = auto()  # in an archived thread, or too old: a new message will work
    LOCKED = auto()
    AUTOMOD = auto()
    BUSY = auto()  # worth trying again later
    REFUSED = auto()  # not worth trying again


_CODES = {
    Trouble.LATE: (10062, 40060),
    Trouble.TOKEN: (50027, 10015),
    Trouble.DELETED: (10008,),
    Trouble.CHANNEL_GONE: (10003, 10004),
    Trouble.FORBIDDEN: (50001, 50013),
    Trouble.DM_REFUSED: (50007, 50278, 40003),
    Trouble.UNEDITABLE: (50083, 30046),
    Trouble.LOCKED: (160005,),
    Trouble.AUTOMOD: (200000,),
    Trouble.BUSY: (20016, 20028),
}
_BY_CODE = {code: trouble for trouble, codes in _CODES.items() for code in codes}


class Undelivered(Exception):
    """Holds no text from the cause, because a request's address can contain a token."""

    def __init__(self, trouble: Trouble, code: int = 0) -> None:
        super().__init__(f"{trouble.name.lower()} ({code})")
        self.trouble = trouble


@contextmanager
def sorting_errors() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        passing = error.status == 429 or error.status >= 500
        trouble = _BY_CODE.get(error.code, Trouble.BUSY if passing else Trouble.REFUSED)
        raise Undelivered(trouble, error.code or error.status) from None
    except discord.RateLimited:
        # Only the limit on editing old messages asks for so long a wait.
        raise Undelivered(Trouble.UNEDITABLE, 429) from None
    except (OSError, aiohttp.ClientError, TimeoutError):
        raise Undelivered(Trouble.BUSY) from None
