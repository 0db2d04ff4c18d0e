"""The bot's log, which must never hold a token."""

import logging
import re

# discord.py logs some failures itself, and aiohttp's errors quote the address that was called.
_TOKEN_IN_ADDRESS = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s'\"?]+")


class Tokenless(logging.Formatter):
    """Blanks the tokens in any of Discord's addresses that a record quotes."""

    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN_IN_ADDRESS.sub(r"\1…", super().format(record))


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Tokenless("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord").setLevel(logging.WARNING)
    # The bot has no use for voice, and discord.py warns that its libraries are missing.
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in str(record.msg))
