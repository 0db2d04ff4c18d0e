"""What other features may use."""

from bot.features.start.admission import Admission
from bot.messaging.actions import action

PLAY_NOVA = action("play-nova")
CHALLENGE_ANYONE = action("challenge-anyone")

__all__ = ["CHALLENGE_ANYONE", "PLAY_NOVA", "Admission"]
