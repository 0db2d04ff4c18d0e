"""Opening tables and filling their seats."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.actions.ask import Ask
from bot.delivery import permissions
from bot.delivery.trouble import Undelivered
from bot.errors import UserError
from bot.model.options import Wishes, settle
from bot.model.table import NOVA, Player, Status, Table
from bot.store.games import ChannelBusy
from bot.tables import seating
from engine.nova import Level

_BUSY = "This channel already has a game"


async def cribbage(
    ask: Ask,
    opponent: discord.abc.User | None,
    level: Level | None,
    open_seat: bool,
    seats: int,
    wishes: Wishes,
) -> None:
    house = await ask.store.guilds.house_rules(ask.guild_id)
    options = settle(seats, wishes, house.defaults)
    other = _opponent(ask, opponent, open_seat, seats)
    if seats == 2 and other != NOVA and level:
        raise UserError("`level` is for games with Nova. Leave it out to play a person.")
    if seats == 2 and other == NOVA and wishes.clock:
        raise UserError("Nova waits as long as you like, so `clock` is for games between people.")
    level = await seating.choose_level(ask.hall, ask.user_id, options, level)
    draft = seating.draft(ask.player, other, options, level)
    await _open(
        ask, replace(draft, guild_id=ask.guild_id, channel_id=ask.interaction.channel_id or 0)
    )


def _opponent(
    ask: Ask, user: discord.abc.User | None, open_seat: bool, seats: int
) -> Player | None:
    if user is None:
        return None if open_seat or seats > 2 else NOVA
    if open_seat and seats == 2:
        raise UserError("Name an `opponent` or leave the seat `open`, but not both.")
    if user.id == ask.user_id:
        raise UserError("You cannot challenge yourself. Plain `/cribbage` plays Nova.")
    if user == ask.interaction.client.user:
        return NOVA
    if user.bot:
        raise UserError("Other bots cannot play. Challenge a person, or use plain `/cribbage`.")
    return Player(user.id, user.display_name)


async def rematch(ask: Ask, game_id: int) -> None:
    # Both players tend to tap at once. The second tap accepts the first one's challenge.
    async with ask.hall.lock(("rematch", game_id)):
        old = await ask.hall.get(game_id)
        draft = seating.draft_rematch(old, ask.player)
        asked = await ask.store.games.following(game_id)
        table = await ask.hall.get(asked) if asked else None
        if table and table.status is Status.LOBBY:
            return await join(ask, table.id)
        if table and table.status is Status.LIVE:
            raise UserError(f"The rematch has already begun, in <#{table.channel_id}>.")
        # Otherwise one old loss would buy the first crib of every later game.
        if table and table.status is Status.OVER:
            raise UserError("That rematch has been played. Use the newest result's button.")
        return await _open(ask, replace(draft, guild_id=old.guild_id, channel_id=old.channel_id))


async def _open(ask: Ask, draft: Table) -> None:
    await _check_place(ask, draft)
    await seating.check_room(ask.hall, ask.user_id)
    try:
        table = await ask.hall.create(draft)
    except ChannelBusy:
        table = await ask.hall.create(replace(draft, channel_id=await _new_thread(ask, draft)))
    stage = await ask.courier.stage(table)
    here = table.channel_id == ask.interaction.channel_id
    with stage.held():
        if not here:
            stage.table_post.summon(ask.user_id)
        if not (here and await stage.table_post.post_through(ask.reply)):
            await stage.table_post.write_now()
        if not here:
            why = f"{_BUSY}, so yours" if table.channel_id != draft.channel_id else "The game"
            return await ask.tell(f"{why} is in <#{table.channel_id}>.")
        stage.tokens[ask.user_id] = ask.reply
        for hand in stage.hands.values():
            await hand.write_now()
        return None


async def _check_place(ask: Ask, draft: Table) -> None:
    here = draft.channel_id == ask.interaction.channel_id
    channel = (
        ask.interaction.channel if here else ask.interaction.client.get_channel(draft.channel_id)
    )
    allowed = (await ask.store.guilds.house_rules(draft.guild_id)).channels
    if allowed and not {draft.channel_id, getattr(channel, "parent_id", None)} & set(allowed):
        raise UserError(f"This server plays cribbage in {', '.join(f'<#{c}>' for c in allowed)}.")
    in_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread) and channel.locked:
        raise UserError("This thread is locked, so a table could not be kept up to date here.")
    # A reply can succeed where the table's later edits would not, so ask now.
    if here and (names := permissions.missing(ask.interaction.app_permissions, in_thread)):
        raise UserError(f"I need {names} in this channel to keep a table here.")


async def _new_thread(ask: Ask, draft: Table) -> int:
    channel = ask.interaction.client.get_channel(draft.channel_id) or ask.interaction.channel
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if not isinstance(channel, discord.TextChannel):
        raise UserError(f"{_BUSY}, and cannot hold a thread for another. Try a different channel.")
    if draft.channel_id == ask.interaction.channel_id and (
        names := permissions.missing(ask.interaction.app_permissions, False, new_thread=True)
    ):
        raise UserError(f"{_BUSY}, and I need {names} to open a thread for yours.")
    try:
        # No names in the title, so that AutoMod has nothing to refuse.
        return await ask.courier.mail.open_thread(channel, "Cribbage table")
    except Undelivered:
        raise UserError(f"{_BUSY}, and Discord would not open a thread for yours.") from None


async def join(ask: Ask, game_id: int, side: int | None = None) -> None:
    await _at_lobby(ask, game_id, lambda: seating.join(ask.hall, game_id, ask.player, side))


async def leave(ask: Ask, game_id: int, _label: str) -> None:
    await _at_lobby(ask, game_id, lambda: seating.leave(ask.hall, game_id, ask.user_id))


async def seat_nova(ask: Ask, game_id: int, side: int | None) -> None:
    await _at_lobby(ask, game_id, lambda: seating.seat_nova(ask.hall, game_id, ask.user_id, side))


async def start(ask: Ask, game_id: int) -> None:
    await _at_lobby(ask, game_id, lambda: seating.start(ask.hall, game_id, ask.user_id))


async def _at_lobby(ask: Ask, game_id: int, change: Callable[[], Awaitable[Table]]) -> None:
    stage = await ask.courier.stage(await ask.hall.get(game_id))
    with stage.held():
        table = await change()
        await stage.table_post.answer(ask.reply)
        seat = table.seat_of(ask.user_id)
        if table.channel_id != ask.interaction.channel_id:
            await ask.tell(f"The game is in <#{table.channel_id}>.")
        elif seat is not None:
            stage.tokens[ask.user_id] = ask.reply
            if seat in stage.hands:
                await stage.hands[seat].write_now()
