"""Choosing something to say."""

from bot.game_messages import buttons
from bot.games.remarks import Phrase
from bot.games.table import Facts
from bot.messaging.actions import CANCEL_BUTTON, one_of
from bot.messaging.screen import Button, Screen, rows

SAY_PHRASE = buttons.SAY.taking(one_of(Phrase))
_IN_PLAY = (Phrase.NICE_HAND, Phrase.WELL_PLAYED, Phrase.OUCH, Phrase.THANKS)
_ACROSS = 3


def phrases_for(table: Facts) -> tuple[Phrase, ...]:
    if table.is_open:
        return (*_IN_PLAY, Phrase.BACK_LATER, Phrase.HERE_NOW)
    return (Phrase.GOOD_GAME, *_IN_PLAY)


def phrases_screen(table: Facts) -> Screen:
    choices = [Button(each.words, SAY_PHRASE.id(table.id, each)) for each in phrases_for(table)]
    return Screen("💬 **Say**", rows(choices[:_ACROSS], choices[_ACROSS:], [CANCEL_BUTTON]))
