"""What other features may use."""

from bot.features.matches.match import KIND, afresh, goes_on, match_origin

__all__ = ["KIND", "afresh", "goes_on", "match_origin"]
