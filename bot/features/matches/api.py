"""What other features may use."""

from bot.features.matches.match import KIND, Match, afresh, goes_on, match_origin

__all__ = ["KIND", "Match", "afresh", "goes_on", "match_origin"]
