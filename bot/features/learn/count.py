"""Any hand, itemised."""

import render
from bot.messaging.screen import Picture, Screen, drawing
from bot.messaging.text import lines
from engine.calls import call_show, name_of
from engine.cards import spell
from engine.scoring import Show


def count_screen(show: Show, assumed: bool) -> Screen:
    cards = f"{spell(show.cards)} with {show.starter}{', as a crib' if show.crib else ''}"
    items = [
        f"> {name_of(one).capitalize()}: {spell(one.cards)} · {one.points}"
        for one in show.combinations
    ]
    text = lines(
        f"{cards}: **{show.points}**",
        *items,
        f"*{call_show(show).capitalize()}.*",
        "-# You gave no suits, so I assumed no flush or nobs." if assumed else None,
    )
    alt = f"{cards} counts {show.points}."
    return Screen(text, picture=Picture("count.png", alt, drawing(render.count_picture, show)))
