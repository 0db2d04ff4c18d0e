"""`/crib holiday`."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.feature import Core, Feature
from bot.features.holiday.holidays import LONGEST_DAYS, Holidays, Leave
from bot.games.deadlines import SLOW_CLOCK
from bot.messaging.actions import action
from bot.messaging.request import Request
from bot.messaging.router import route
from bot.messaging.screen import Button, Screen, Style, rows
from bot.messaging.text import duration, plural, timestamp

COME_BACK = action("holiday-over")


def holiday_screen(leave: Leave) -> Screen:
    left = f"-# You have {plural(leave.days_left, 'day')} of holiday left this year."
    if leave.until is None:
        return Screen(f"You are not on holiday. Set `days` to begin one.\n{left}")
    text = (
        f"🏖️ You are on holiday until {timestamp(leave.until, 'f')}. Your clocks of "
        f"{duration(SLOW_CLOCK)} or more stand still, and your opponents can see why.\n{left}"
    )
    return Screen(text, rows([Button("I'm back", COME_BACK.id(), Style.GO)]))


def build(core: Core) -> Feature:
    holidays = Holidays(core.db, core.store, core.stoppages, core.outages, core.clock)

    async def take(request: Request, days: int | None) -> None:
        if days is not None:
            await holidays.take(request.user_id, days)
        await request.in_place(holiday_screen(holidays.leave(request.user_id)))

    async def come_back(request: Request) -> None:
        await take(request, 0)

    @app_commands.command(description="Stop your slow clocks while you are away")
    @app_commands.describe(days="For how long. 0 ends a holiday")
    async def holiday(
        interaction: Interaction, days: Range[int, 0, LONGEST_DAYS] | None = None
    ) -> None:
        await core.dispatcher.answer(interaction, take, days)

    routes = [route(COME_BACK, come_back)]
    return Feature(crib_commands=[holiday], routes=routes, stored_data=[holidays])
