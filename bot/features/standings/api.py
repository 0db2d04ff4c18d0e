"""What other features may use."""

from bot.features.standings.extensions import Form, FormReader, FurtherBoard, StandingsWatcher
from bot.features.standings.ledger import Ledger
from bot.features.standings.standings import Standings

__all__ = ["Form", "FormReader", "FurtherBoard", "Ledger", "Standings", "StandingsWatcher"]
