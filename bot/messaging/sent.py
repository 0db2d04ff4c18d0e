"""Where a message is."""

from dataclasses import dataclass

from bot.messaging.rest import ORIGINAL, Token
from bot.messaging.screen import Screen


@dataclass
class SentMessage:
    """A message's place, how it can be reached and what it is known to show."""

    channel_id: int
    message_id: int
    ephemeral: bool = False
    token: Token | None = None
    original: bool = True  # the interaction's own message, not a follow-up
    shown: Screen | None = None

    @property
    def live_token(self) -> Token | None:
        return self.token if self.token and self.token.alive else None

    @property
    def reachable(self) -> bool:
        return not self.ephemeral or self.live_token is not None

    @property
    def token_path(self) -> int | str:
        return ORIGINAL if self.original else self.message_id
