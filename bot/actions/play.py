"""Playing a game. A button gives a game's number; a command gives whatever was typed."""

from collections.abc import Callable

from bot.actions.ask import Ask, explain
from bot.errors import UserError
from bot.model.table import Table
from bot.screens import coach, dialogs
from bot.screens.screen import Screen
from bot.tables import playing
from engine.cards import Card, Cards, parse_card, parse_cards
from engine.errors import CribbageError
from engine.moves import Call, Claim, Cut, Move, Play, Throw
from engine.nova import Level

Game = int | str | None


async def _table(ask: Ask, game: Game) -> Table:
    return await (ask.hall.get(game) if isinstance(game, int) else ask.table(game))


async def show_hand(ask: Ask, game: Game) -> None:
    async with ask.hand(await _table(ask, game)) as hand:
        await hand.answer(ask.reply, redraw=True)


async def next_hand(ask: Ask, game_id: int) -> None:
    await show_hand(ask, await ask.store.games.following(game_id) or game_id)


async def send_to_dm(ask: Ask, game_id: int) -> None:
    async with ask.hand(await ask.hall.get(game_id)) as hand:
        await hand.send_to_dm(ask.reply)


async def select(
    ask: Ask, game_id: int, decision: str, shown: Cards, card: Card, chosen: bool
) -> None:
    table = await ask.hall.get(game_id)
    async with ask.hand(table) as hand:
        try:
            playing.check_decision(table, decision)
            hand.select(decision, shown, card, chosen)
        except UserError as error:
            hand.notify(f"⚠️ {error}")
        await hand.answer(ask.reply)


async def throw(ask: Ask, game: Game, decision: str | None, typed: str) -> None:
    cards = parse_cards(typed)
    await _move(ask, game, decision, lambda seat: Throw(seat, cards))


async def cut(ask: Ask, game: Game, decision: str | None) -> None:
    await _move(ask, game, decision, Cut)


async def play(ask: Ask, game: Game, decision: str | None, typed: str) -> None:
    card = parse_card(typed)
    await _move(ask, game, decision, lambda seat: Play(seat, card))


async def claim(ask: Ask, game: Game, decision: str | None, points: int) -> None:
    await _move(ask, game, decision, lambda seat: Claim(seat, points))


async def call(ask: Ask, game: Game, decision: str | None, points: int) -> None:
    await _move(ask, game, decision, lambda seat: Call(seat, points))


async def _move(ask: Ask, game: Game, decision: str | None, make: Callable[[int], Move]) -> None:
    table = await _table(ask, game)
    async with ask.hand(table) as hand:
        try:
            await playing.move(ask.hall, table.id, ask.user_id, make, decision)
            ask.moved = True
        except (UserError, CribbageError) as error:
            if not ask.reply.tapped_private:
                raise
            hand.notify(f"⚠️ {explain(error)}")
        await hand.answer(ask.reply)


async def confirm_resign(ask: Ask, game: Game) -> None:
    table = await _table(ask, game)
    seat = playing.playing_seat(table, ask.user_id)
    await ask.reply.private(dialogs.confirm_resign(ask.hall.public(table), seat))


async def resign(ask: Ask, game_id: int, match: bool) -> None:
    async with ask.hand(await ask.hall.get(game_id)) as hand:
        await playing.resign(ask.hall, game_id, ask.user_id, match)
        await hand.answer(ask.reply)


async def claim_win(ask: Ask, game_id: int) -> None:
    async with ask.hand(await ask.hall.get(game_id)) as hand:
        await playing.claim_on_time(ask.hall, game_id, ask.user_id)
        await hand.answer(ask.reply)


async def change_level(ask: Ask, game: Game, level: Level) -> None:
    table = await playing.change_level(ask.hall, (await _table(ask, game)).id, ask.user_id, level)
    await ask.tell(
        f"Nova plays at **{level.label}** from the next deal. "
        f"The game counts against {table.next_easiest.label}, the easiest level used."
    )


async def hint(ask: Ask, game: Game, confirmed: bool) -> None:
    table = await _table(ask, game)
    playing.check_hint(table, ask.user_id)
    if not (confirmed or table.hinted):
        await ask.reply.private(coach.confirm_hint(ask.hall.public(table)))
        return
    async with ask.hand(table) as hand:
        advice = await playing.hint(ask.hall, table.id, ask.user_id)
        hand.notify(coach.hint_notice(advice))
        await hand.answer(ask.reply)


async def bring_down(ask: Ask, game: Game) -> None:
    table = await _table(ask, game)
    playing.playing_seat(table, ask.user_id)
    if table.channel_id != ask.interaction.channel_id:
        where = f"is in <#{table.channel_id}>" if table.channel_id else "is private to you"
        raise UserError(f"That game's table {where}.")
    post = (await ask.courier.stage(table)).table_post
    async with post.held():
        if not await post.post_through(ask.reply):
            await post.post_again()


async def cancel(ask: Ask) -> None:
    await ask.reply.in_place(Screen("Nothing changed."))
