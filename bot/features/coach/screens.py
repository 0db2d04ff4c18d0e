"""The coach's screens: hints, throw analyses and reviews."""

from collections.abc import Sequence

import render
from bot.features.play.api import buttons, label, picture_names
from bot.games.table import TableView
from bot.messaging.actions import CANCEL_BUTTON, FLAG, SMALL_NUMBER, WORD, action
from bot.messaging.screen import Button, Picture, Screen, Style, drawing, rows
from bot.messaging.text import escape, lines, signed
from engine.cards import Cards, codes, spell
from engine.moves import Move, Play, Throw
from engine.nova.advice import Hint, Mistake, Review, ThrowValue

REVIEW_SEAT = buttons.REVIEW.taking(SMALL_NUMBER)
SHARE_ANALYSIS = action("analysis").taking(WORD).taking(FLAG)
_MISTAKES = 3


def _doing(move: Move) -> str:
    if isinstance(move, Throw):
        return f"throw {spell(move.cards)}"
    return f"play {move.card}" if isinstance(move, Play) else "count it truly"


def hint_notice(hint: Hint) -> str:
    chance = f"Your chance of winning: {hint.chance:.0%}."
    return f"💡 **Hint: {_doing(hint.move)}.** {hint.reason} {chance}"


def confirm_hint(table: TableView) -> Screen:
    yes = Button("Show the hint", buttons.HINT.id(table.id, True), Style.PRIMARY)
    return Screen(
        "After a hint, a win stays off the leaderboards, and a loss still counts. Take one?",
        rows([yes, CANCEL_BUTTON]),
    )


def analysis_screen(
    cards: Cards, own_crib: bool, throws: Sequence[ThrowValue], shareable: bool
) -> Screen:
    title = f"{spell(sorted(cards))}, throwing to {'your' if own_crib else 'their'} crib"
    ranking = [
        f"{spell(t.throw):<8}{t.hand:>6.2f}{signed(t.crib, 2):>7}{t.total:>7.2f}" for t in throws
    ]
    text = lines(f"**{title}**", "```", "Throw     Hand   Crib  Total", *ranking, "```")
    alt = f"All 15 throws of {title}. The best is {spell(throws[0].throw)}."
    share = Button("Share", SHARE_ANALYSIS.id("".join(codes(cards)), own_crib))
    picture = Picture("throws.png", alt, drawing(render.throws_picture, tuple(throws), own_crib))
    return Screen(text, rows([share if shareable else None]), picture)


def review_screen(table: TableView, review: Review, seat: int) -> Screen:
    names = [escape(label(table, each)) for each in range(2)]
    own, sign = review.seats[seat], 1 if seat == 0 else -1
    accuracy = " · ".join(
        f"{name} **{'no choices' if one.accuracy is None else f'{one.accuracy:.0f}%'}**"
        for name, one in zip(names, review.seats, strict=True)
    )
    start = review.chances[0] if seat == 0 else 1 - review.chances[0]
    head = lines(
        f"### Review of game {table.id}",
        f"Accuracy: {accuracy}",
        f"{names[seat]} began with a {start:.0%} chance of winning. The cards moved it by "
        f"**{signed(100 * sign * review.cards)}** and the play by "
        f"**{signed(100 * sign * review.play)}**.",
    )
    mistakes = [_mistake(mistake) for mistake in own.mistakes[:_MISTAKES]]
    title = (
        f"### {names[seat]}'s costliest choices" if mistakes else "No choice cost anything much."
    )
    other = Button(f"Review {label(table, 1 - seat)}'s play", REVIEW_SEAT.id(table.id, 1 - seat))
    alt = f"The chance of winning through the {review.deals[-1]} deals of game {table.id}."
    picture = Picture(
        "review.png", alt, drawing(render.review_picture, review, picture_names(table))
    )
    return Screen(lines(head, title, *mistakes), rows([other]), picture)


def _mistake(mistake: Mistake) -> str:
    count = f", on {spell(mistake.pile)}" if mistake.pile else ""
    made = _doing(mistake.move).replace("throw", "Threw").replace("play", "Played")
    return lines(
        f"**Deal {mistake.deal}** · holding {spell(mistake.hand)}{count}",
        f"> {made}, which cost **{mistake.cost:.1%}**. Better: **{_doing(mistake.better)}**.",
        f"> {mistake.reason}",
    )
