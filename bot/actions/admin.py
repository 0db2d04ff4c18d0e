"""What a server's moderators can do."""

from dataclasses import asdict, replace

from bot.actions.ask import Ask, game_number
from bot.errors import UserError
from bot.model.options import Wishes
from bot.model.table import Closure
from bot.screens import dialogs
from bot.screens.screen import Screen

MAX_CHANNELS = 50


def _server(ask: Ask) -> int:
    """Discord hides these commands by default, but a server can show them to anyone."""
    if not ask.interaction.permissions.manage_guild:
        raise UserError("That needs the **Manage Server** permission.")
    return ask.guild_id


async def end(ask: Ask, game: str | None) -> None:
    games, guild_id = ask.store.games, _server(ask)
    game_id = game_number(game) if game else await games.in_channel(ask.interaction.channel_id or 0)
    if game_id is None:
        raise UserError("There is no game in this channel. Choose one with the `game` option.")
    if game_id not in await games.open_in(guild_id):
        raise UserError(f"Game {game_id} is not open in this server.")
    await ask.hall.close(game_id, Closure.MODERATOR)
    await ask.tell(f"Game {game_id} is ended, with no result, and its channel is free.")


async def void(ask: Ask, game: str) -> None:
    game_id = game_number(game)
    await ask.store.books.void(_server(ask), game_id, ask.hall.thinker.chore)
    await ask.tell(f"Game {game_id} is void. Standings, ratings and stats now leave it out.")


async def confirm_season(ask: Ask) -> None:
    house = await ask.store.guilds.house_rules(_server(ask))
    await ask.reply.private(dialogs.confirm_season(house.season + 1))


async def start_season(ask: Ask, season: int) -> None:
    guild_id = _server(ask)
    if season != (await ask.store.guilds.house_rules(guild_id)).season + 1:
        raise UserError(f"Season {season} has already begun.")
    await ask.store.guilds.set_season(guild_id, season)
    await ask.reply.in_place(Screen(f"Season {season} has begun."))


async def channels(ask: Ask, add: int | None, remove: int | None, everywhere: bool) -> None:
    guilds, guild_id = ask.store.guilds, _server(ask)
    if everywhere and (add or remove):
        raise UserError("`everywhere` clears the list, so leave out `add` and `remove`.")
    chosen = set() if everywhere else set((await guilds.house_rules(guild_id)).channels)
    if remove and remove not in chosen:
        raise UserError(f"<#{remove}> is not on the list. Add the channels where play is allowed.")
    chosen = (chosen | ({add} if add else set())) - {remove}
    if len(chosen) > MAX_CHANNELS:
        raise UserError(f"The list holds at most {MAX_CHANNELS} channels.")
    await guilds.set_channels(guild_id, chosen)
    await ask.reply.private(dialogs.house_rules_screen(await guilds.house_rules(guild_id)))


async def defaults(ask: Ask, wishes: Wishes) -> None:
    guilds, guild_id = ask.store.guilds, _server(ask)
    changes = {name: value for name, value in asdict(wishes).items() if value is not None}
    await guilds.set_defaults(
        guild_id, replace((await guilds.house_rules(guild_id)).defaults, **changes)
    )
    await ask.reply.private(dialogs.house_rules_screen(await guilds.house_rules(guild_id)))
