"""What other features may use."""

from bot.features.standings.extensions import Form
from bot.features.standings.ledger import Ledger
from bot.features.standings.standings import Standings

__all__ = ["Form", "Ledger", "Standings"]
