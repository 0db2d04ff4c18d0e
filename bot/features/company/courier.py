"""Taking one line to a player whose table has closed, and so has no hand to show it in."""

from contextlib import suppress

from bot.games.origin import Venue, VenueKind
from bot.games.people import People
from bot.messaging.channels import Channels
from bot.messaging.messenger import Messenger
from bot.messaging.request import Request
from bot.messaging.screen import Screen
from bot.messaging.trouble import Undelivered


class Courier:
    """Sends a line by DM to someone who has chosen DMs, and otherwise to the table's channel."""

    def __init__(self, people: People, channels: Channels, messenger: Messenger) -> None:
        self._people, self._channels, self._messenger = people, channels, messenger

    async def send(self, request: Request, venue: Venue, user_id: int, text: str) -> bool:
        """Whether it was delivered. It notifies nobody who has turned pings off."""
        wishes, nonce = await self._people.preferences(user_id), str(request.interaction.id)
        if wishes.pings and wishes.dm:
            with suppress(Undelivered):
                dm = await self._channels.open_dm(user_id)
                await self._messenger.send(dm, lambda: Screen(text), nonce)
                return True
        screen = Screen(f"<@{user_id}> {text}", pings=(user_id,)) if wishes.pings else Screen(text)
        with suppress(Undelivered):
            if venue.kind is VenueKind.SERVER:
                await self._messenger.send(venue.channel_id, lambda: screen, nonce)
                return True
            if venue.channel_id == request.channel_id:
                await request.publish(screen)
                return True
        return False
