"""Wires the daily backups, the health check and the owner's DMs."""

from collections.abc import Callable
from functools import partial

import discord

import render
from bot.feature import Core, Feature
from bot.features.upkeep.alerts import TICK, OwnerAlerts
from bot.features.upkeep.daily_backups import DailyBackups
from bot.features.upkeep.health import HealthCheck
from bot.features.upkeep.screens import Ailment
from bot.messaging.painter import Painter
from bot.messaging.screen import drawing
from bot.runtime.scheduler import Tick
from bot.settings import Settings
from engine import count_hand, parse_card, parse_cards


def build(
    core: Core,
    settings: Settings,
    client: discord.Client,
    painter: Painter,
    is_connected: Callable[[], bool],
) -> Feature:
    owner_id = partial(_owner_id, client)
    alerts = OwnerAlerts(core.db, core.scheduler, core.channels, core.messenger, owner_id)
    backups = DailyBackups(core.db.path, core.clock, partial(alerts.failed, Ailment.BACKUPS))
    core.db.on_write.append(lambda saved: None if saved else alerts.failed(Ailment.SAVING))
    painter.on_failure.append(partial(alerts.failed, Ailment.PICTURES))
    alerts.checks = {
        Ailment.SAVING: core.db.can_save,
        Ailment.PICTURES: partial(_can_draw, painter),
        Ailment.BACKUPS: backups.has_todays,
    }
    ticks: dict[str, Tick] = {"backups": backups.tick}
    if settings.owner_dms:
        ticks[TICK] = alerts.tick
    if settings.health_port is None:
        return Feature(ticks=ticks)
    health = HealthCheck(settings.health_port, core.db, is_connected)
    return Feature(ticks=ticks, while_open=[health.listening])


def _owner_id(client: discord.Client) -> int:
    """Whom to DM. For a team it is the team's owner, since `owner` is then a stand-in."""
    assert client.application is not None
    team = client.application.team
    return (team and team.owner_id) or client.application.owner.id


async def _can_draw(painter: Painter) -> bool:
    show = count_hand(parse_cards("5C 5D 5H JS"), parse_card("5S"))
    return await painter.draw(drawing(render.count_picture, show), can_wait=True) is not None
