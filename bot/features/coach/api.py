"""What other features may use."""

from bot.features.coach.judge import Judge
from bot.features.coach.store import ReviewStore

__all__ = ["Judge", "ReviewStore"]
