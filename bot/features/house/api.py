"""What other features may use."""

from bot.features.house.house import House
from bot.features.house.options import COUNTING_NAMES, house_options
from bot.features.house.rules import HouseRules, Terms, Wishes, settle
from bot.features.house.store import change_house_rules, read_house_rules

__all__ = [
    "COUNTING_NAMES",
    "House",
    "HouseRules",
    "Terms",
    "Wishes",
    "change_house_rules",
    "house_options",
    "read_house_rules",
    "settle",
]
