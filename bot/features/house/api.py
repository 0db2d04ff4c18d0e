"""What other features may use."""

from bot.features.house.house import House
from bot.features.house.options import COUNTING_NAMES, house_options
from bot.features.house.rules import HouseRules, Terms, Wishes, settle
from bot.features.house.store import read_house_rules, set_channels, set_defaults, set_season

__all__ = [
    "COUNTING_NAMES",
    "House",
    "HouseRules",
    "Terms",
    "Wishes",
    "house_options",
    "read_house_rules",
    "set_channels",
    "set_defaults",
    "set_season",
    "settle",
]
