"""Answering **More**."""

from bot.feature import Core, Feature
from bot.features.anywhere.screens import more_screen
from bot.game_messages import buttons
from bot.messaging.actions import MORE
from bot.messaging.permissions import install_link, people_may_install
from bot.messaging.request import Request
from bot.messaging.router import route


def build(core: Core) -> Feature:
    async def more(request: Request, game_id: int | None = None) -> None:
        """Show the More screen for a game: by default, their latest in this chat."""
        own = await core.tables.played_by(request.user_id)
        here = [table for table in own if table.venue.channel_id == request.channel_id]
        table = next((each for each in own if each.id == game_id), here[-1] if here else None)
        interaction = request.interaction
        # Discord does not say whether the tapper has the app, so they may be offered it needlessly.
        may_add = people_may_install(interaction.client) and not interaction.is_user_integration()
        link = install_link(interaction.application_id) if may_add else None
        await request.private(more_screen(table and table.public(), request.user_id, link))

    return Feature(routes=[route(MORE, more), route(buttons.MORE, more)])
