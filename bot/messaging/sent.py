"""Messages that are in Discord, and which of them only one person can see."""

from dataclasses import dataclass

from bot.messaging.rest import Token
from bot.messaging.screen import AnyScreen


class OwnDM(int):
    """The id of the bot's own DM with one person. Any other DM or group is shared."""


class VisitedChat(int):
    """The id of a chat that the bot is not in: a DM between friends, a group, or a channel of a
    server without it. It is reached only through the tokens of interactions there."""


@dataclass
class SentMessage:
    """A message in Discord: where it is, how it can be reached and what it is known to show."""

    channel_id: int
    message_id: int
    ephemeral: bool = False
    token: Token | None = None
    follow_up_id: int | None = None  # its id again, unless it is its token's original message
    shown: AnyScreen | None = None

    @property
    def live_token(self) -> Token | None:
        return self.token if self.token and self.token.alive else None

    @property
    def needs_token(self) -> bool:
        return self.ephemeral or isinstance(self.channel_id, VisitedChat)

    @property
    def reachable(self) -> bool:
        return not self.needs_token or self.live_token is not None

    def is_same(self, other: "SentMessage | None") -> bool:
        return other is not None and other.message_id == self.message_id

    def shows(self, screen: AnyScreen) -> bool:
        """Whether Discord has accepted this screen for it, with its picture or else in words."""
        shown = self.shown
        return shown is not None and shown == (screen if shown.picture else screen.in_words())


class PrivateMessage(SentMessage):
    """An ephemeral message, or one in the bot's own DM. No other may show a hand."""

    def __init__(self, channel_id: int, message_id: int, ephemeral: bool) -> None:
        if not (ephemeral or isinstance(channel_id, OwnDM)):
            raise ValueError("Others can see that message.")
        super().__init__(channel_id, message_id, ephemeral)


def sent_message(channel_id: int, message_id: int, ephemeral: bool = False) -> SentMessage:
    """A `PrivateMessage` if only one person can see it."""
    is_private = ephemeral or isinstance(channel_id, OwnDM)
    return (PrivateMessage if is_private else SentMessage)(channel_id, message_id, ephemeral)
