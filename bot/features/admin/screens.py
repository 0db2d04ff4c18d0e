"""What moderators are shown."""

from bot.features.house.api import COUNTING_NAMES, HouseRules
from bot.messaging.actions import CANCEL_BUTTON, SMALL_NUMBER, action
from bot.messaging.screen import Button, Screen, Style, rows
from bot.messaging.text import duration, lines
from bot.runtime.clock import DAY
from engine.rules import Counting

SEASON = action("season").taking(SMALL_NUMBER)


def confirm_season(season: int) -> Screen:
    yes = Button(f"Start season {season}", SEASON.id(season), Style.DANGER)
    return Screen(
        f"**Start season {season}?** The leaderboards and ratings begin afresh. "
        "The all-time board and everyone's stats are kept.",
        rows([yes, CANCEL_BUTTON]),
    )


def house_rules_screen(house: HouseRules) -> Screen:
    defaults = house.defaults
    games = defaults.games or 1
    where = ", ".join(f"<#{channel}>" for channel in house.channels)
    text = lines(
        f"**Games start in** {where + ' and their threads' if where else 'any channel'}",
        f"**Every table in a thread** {'yes' if defaults.threads else 'no'}",
        f"**Games against Nova** {'private' if defaults.private else 'public'}",
        f"**Play to** {defaults.target or 121}",
        f"**Counting** {COUNTING_NAMES[defaults.counting or Counting.AUTO].lower()}",
        f"**Clock** {duration(defaults.clock or DAY)} a move",
        f"**Games** {'one' if games == 1 else f'best of {games}'}",
        f"**Skunks count extra in matches** {'yes' if defaults.skunks else 'no'}",
    )
    return Screen(text)
