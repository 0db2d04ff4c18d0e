"""Building the feature. A match has no commands or buttons of its own."""

from bot.feature import Feature
from bot.features.matches.match import KIND, NextGameDealer
from bot.features.matches.screens import extras


def build() -> Feature:
    return Feature(extras={KIND: extras}, finish_observers=[NextGameDealer()])
