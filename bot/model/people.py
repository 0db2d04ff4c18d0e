"""What a person and a server have chosen."""

from dataclasses import dataclass

from bot.model.options import Wishes
from engine.nova import Level


@dataclass(frozen=True, slots=True)
class Preferences:
    dm: bool = False
    pings: bool = True
    last_card: bool = True  # played for them
    level: Level = Level.CASUAL


@dataclass(frozen=True, slots=True)
class HouseRules:
    season: int = 1
    channels: tuple[int, ...] = ()  # none means all
    defaults: Wishes = Wishes()  # noqa: RUF009
