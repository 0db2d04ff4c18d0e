"""What other features may use."""

from bot.features.company.courier import Courier

__all__ = ["Courier"]
