"""Leaderboards, stats, history and the Daily Match."""

import discord

from bot.actions import study
from bot.actions.ask import Ask, game_number
from bot.errors import UserError
from bot.model.reports import BoardQuery
from bot.model.results import DAILY, PEOPLE
from bot.model.table import Status
from bot.model.totals import Period
from bot.screens import boards, career
from bot.screens.ids import UnknownButton
from bot.screens.screen import Screen
from bot.tables import daily, playing
from engine.moves import Deal


async def leaderboard(ask: Ask, board: str | None, period: Period) -> None:
    await ask.publish(await _board(ask, board, period, by_rating=False, page=0))


async def turn_board(
    ask: Ask, _slot: str, asker_id: int, page: int, period: Period, by_rating: bool, board: str
) -> None:
    screen = await _board(ask, board, period, by_rating, page)
    # Anyone else gets a copy of their own, which shows their place.
    await (ask.reply.update(screen) if asker_id == ask.user_id else ask.reply.private(screen))


async def _board(ask: Ask, name: str | None, period: Period, by_rating: bool, page: int) -> Screen:
    reports, clock, guild_id = ask.store.reports, ask.hall.clock, ask.guild_id
    season = (await ask.store.guilds.house_rules(guild_id)).season
    name = name or await reports.liveliest_board(guild_id, season)
    if name not in boards.BOARD_NAMES:
        raise UnknownButton
    if name == DAILY:
        board = await reports.daily_board(guild_id, ask.user_id, clock.today(), page)
    else:
        period = Period.SEASON if season == 1 and period is Period.ALL else period
        query = BoardQuery(name, period, by_rating and name == PEOPLE, page)
        board = await reports.board(guild_id, ask.user_id, query, season, clock.now())
    return boards.board_screen(board, ask.user_id)


async def stats(ask: Ask, user: discord.abc.User | None) -> None:
    user = user or ask.interaction.user
    if user.bot:
        raise UserError("Bots keep no stats. `/crib leaderboard` has a board for each Nova level.")
    found = await ask.store.reports.stats(
        ask.guild_id, user.id, ask.user_id, ask.hall.clock.today()
    )
    await ask.publish(career.stats_screen(user.display_name, found))


async def history(ask: Ask, page: int = 0, game: str | None = None) -> None:
    if game:
        return await study.record(ask, game_number(game))
    games = await ask.store.reports.history(ask.interaction.guild_id, ask.user_id, page)
    await ask.reply.in_place(career.history_screen(games, page))
    return None


async def daily_match(ask: Ask, what: str = "play") -> None:
    if what == "board":
        await ask.reply.private(await _board(ask, DAILY, Period.SEASON, by_rating=False, page=0))
        return
    table = await daily.todays_match(ask.hall, ask.player)
    if ask.interaction.guild_id:
        await ask.store.people.note_member(ask.guild_id, ask.player)
    async with ask.hand(table) as hand:
        await hand.answer(ask.reply)


async def share_daily(ask: Ask, game_id: int) -> None:
    table = await ask.hall.get(game_id)
    playing.seat_at(table, ask.user_id)
    if table.status is not Status.OVER or not table.day:
        raise UnknownButton
    game = table.dealt_game
    ends = [moment.before for moment in game.moments() if isinstance(moment.move, Deal)]
    leads = [state.scores[0] - state.scores[1] for state in (*ends[1:], game.state)]
    streak, _ = await ask.store.reports.daily_streak(ask.user_id, table.day)
    await ask.publish(boards.daily_share(ask.hall.public(table), leads, streak))
