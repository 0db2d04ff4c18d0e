"""Choosing something to say."""

from bot.game_messages import buttons
from bot.games.remarks import SetPhrase
from bot.games.table import Facts
from bot.messaging.actions import CANCEL_BUTTON, one_of
from bot.messaging.screen import Button, Screen, rows

SAY_PHRASE = buttons.SAY.taking(one_of(SetPhrase))
_IN_PLAY = (SetPhrase.NICE_HAND, SetPhrase.WELL_PLAYED, SetPhrase.OUCH, SetPhrase.THANKS)
_ACROSS = 3


def phrases_for(table: Facts) -> tuple[SetPhrase, ...]:
    if table.is_open:
        return (*_IN_PLAY, SetPhrase.BACK_LATER, SetPhrase.HERE_NOW)
    return (SetPhrase.GOOD_GAME, *_IN_PLAY)


def phrases_screen(table: Facts) -> Screen:
    choices = [Button(each.words, SAY_PHRASE.id(table.id, each)) for each in phrases_for(table)]
    return Screen("💬 **Say**", rows(choices[:_ACROSS], choices[_ACROSS:], [CANCEL_BUTTON]))
