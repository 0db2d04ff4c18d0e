"""What other features, and the wiring, may use. A match has no commands of its own."""

from bot.features.matches.match import KIND, NextGameDealer, afresh, goes_on, match_origin
from bot.features.matches.screens import extras

__all__ = ["KIND", "NextGameDealer", "afresh", "extras", "goes_on", "match_origin"]
