"""An analysis, as a screen."""

from bot.game_messages.buttons import CARDS
from bot.messaging.actions import FLAG, SMALL_NUMBER, WORD, action
from bot.messaging.screen import Button, Picture, Screen, drawing, rows
from bot.messaging.text import lines, signed
from engine.cards import spell
from engine.nova.advice import Assessment, Option, ThrowOption, cards_of
from engine.nova.advice.wording import explain, percent, situation, to_do
from render.coaching.analysis import analysis_picture

SHARE_ANALYSIS = action("analysis").taking(WORD).taking(FLAG)
# The six cards and whose crib; the score and target; the throw and starter; the cards pegged.
SHARE_POSITION = (
    SHARE_ANALYSIS.taking(WORD).taking(SMALL_NUMBER).taking(CARDS).taking(CARDS).taking(FLAG)
)


def analysis_screen(found: Assessment, assumed: bool, shareable: bool) -> Screen:
    """The best move and why. The picture ranks every move, and in text mode a list does."""
    view, best = found.view, f"**Best: {to_do(found.best.move)}.**"
    note = "-# Missing suits were made up, with no flush or nobs." if assumed else None
    text = lines(f"{best} {explain(found.lesson, view)}", note)
    chances = (f"{spell(cards_of(one.move))} {one.chance:.1%}" for one in found.options)
    alt = f"{situation(view)} Chances of winning: {', '.join(chances)}."
    share = Button("Share", _share_id(found, assumed)) if shareable else None
    picture = Picture("throws.png", alt, drawing(analysis_picture, found))
    spoken = lines(situation(view), text, *map(_spoken, found.options))
    return Screen(text, rows([share]), picture, spoken=spoken)


def _spoken(option: Option) -> str:
    if isinstance(option, ThrowOption):
        figures = f"hand {option.hand:.1f}, crib {signed(option.crib, 1)}"
    else:
        figures = f"pegs {option.scores}, they can score {percent(option.reply)}"
    wins = f"{spell(cards_of(option.move))} wins {option.chance:.1%}"
    return f"- {wins}: {figures}, pegging {signed(option.pegging, 1)}"


def _share_id(found: Assessment, assumed: bool) -> str:
    view, public = found.view, found.view.public
    return SHARE_POSITION.id(
        CARDS.write(view.dealt),
        view.own_crib,
        f"{public.scores[0]}-{public.scores[1]}",
        public.rules.target,
        () if public.starter is None else (*view.thrown, public.starter),
        tuple(play.card for play in public.plays),
        assumed,
    )
