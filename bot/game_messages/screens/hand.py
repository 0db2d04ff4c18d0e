"""A player's private hand, in the channel or in a DM: enough to play from, on one screen."""

from dataclasses import dataclass, replace

import render
from bot.game_messages import buttons
from bot.game_messages.screens import choices
from bot.game_messages.screens.extras import Extras
from bot.game_messages.screens.names import label
from bot.game_messages.screens.narrate import Narrator
from bot.game_messages.screens.news import news, own_slip
from bot.game_messages.screens.notices import claim_win, headline
from bot.game_messages.screens.room import SCREEN, TALL_SCREEN, Room, lines_in
from bot.game_messages.screens.table import after_game, result_picture, short_seal, table_drawing
from bot.game_messages.screens.tips import Tip, next_tips, tip_line
from bot.games.table import Facts, Status, TableView, Wait
from bot.messaging.screen import (
    Button,
    Control,
    Link,
    Picture,
    PrivateScreen,
    Rows,
    Style,
    drawing,
    rows,
)
from bot.messaging.text import lines
from engine.calls import listed
from engine.cards import Cards, spell
from engine.rules import Phase
from engine.views import SeatView

# The line above a private message names whoever asked for it, and a longer name wraps it.
_LONG_NAME = 26
_ASKS = {Phase.CUT: "Cut for the starter", Phase.CALL: "Call missed points"}


@dataclass(frozen=True, slots=True, kw_only=True)
class HandContext:
    """What a hand shows besides the table and its cards."""

    selected: Cards = ()
    note: str | None = None  # a hint, or why a tap changed nothing
    in_dm: bool = False
    table_link: str = ""
    next_game: tuple[Facts, int] | None = None  # another that waits, and this person's seat there
    tips: tuple[Tip, ...] = ()  # most pressing first; as many are shown as fit


def hand_screen(
    table: TableView, extras: Extras, view: SeatView, context: HandContext
) -> PrivateScreen:
    told = Narrator(table, extras)
    if table.status is not Status.LIVE:
        return _finished(told, view, context)
    to_move = view.to_move and view.seat in table.people
    controls = _controls(table, view, context, to_move)
    picture = _picture(told, view)
    # With no public table the hand shows the seal, except after a show, when it has no room.
    if not table.venue.channel_id and not (to_move and view.public.shows):
        picture = replace(picture, footer=short_seal(table))
    # A hand in a DM is also the notification, of which a phone shows the first line.
    calls = table.keeps_waiting or table.wait >= Wait.WARNED
    notice = headline(table, view.seat) if context.in_dm and calls else None
    prompt = _prompt(told, view, context.selected) if to_move else told.waiting_for()
    where = None
    if context.in_dm:
        opponents = listed([name for seat, name in enumerate(told.names) if seat != view.seat])
        where = f"-# Game {table.id}, with {opponents}"
    keypad = to_move and view.public.face_up is not None
    # A message in a DM is spared the two lines that head a private one in a channel.
    extra = 2 if context.in_dm else -1 if len(table.names[view.seat]) > _LONG_NAME else 0
    if context.next_game:
        extra -= 2  # its button has a name on it, and may wrap to a row of its own
    screen = TALL_SCREEN if keypad or table.rules.seats > 2 else SCREEN
    room = Room(screen, controls, extra - 1 if picture.footer else extra)
    if notice:
        # A notice that has had to warn of the deadline has already given it.
        clock = told.clock() if table.wait < Wait.WARNED else ""
        text = _short_text(told, view, context, room, notice, f"{where}{clock}", with_news=False)
    else:
        text = _short_text(told, view, context, room, prompt + told.clock(), where)
    spoken = told.story(
        told.position(),
        f"Your cards: {spell(view.hand)}" if view.hand else None,
        _spoken_prompt(told, view, context.selected) if to_move else told.status(),
        context.note,
        *(tip_line(tip, view) for tip in next_tips(context.tips)),
        where,
        None if table.venue.channel_id else f"-# {short_seal(table)}",
    )
    return PrivateScreen(text, controls, picture, spoken=lines(notice, spoken))


def _short_text(
    told: Narrator,
    view: SeatView,
    context: HandContext,
    room: Room,
    prompt: str,
    small_print: str | None,
    with_news: bool = True,
) -> str:
    """The text above the picture: what must be said, and as much of the rest as fits."""
    room.take(lines(small_print, context.note))
    slip = own_slip(told, view.seat)
    lessons = [slip] if slip else []
    lessons += [tip_line(tip, view) for tip in next_tips(context.tips)]
    # The buttons say what to do, so a note may replace the prompt. So may a tip, if no clock runs.
    wanted = lines_in(lessons[0]) if lessons and lines_in(lessons[0]) <= room.lines else 0
    crowded = (wanted or context.note) and room.lines < wanted + lines_in(prompt)
    gives_way = crowded and with_news and (context.note or not told.clock())
    asked = None if gives_way else room.take(prompt)
    taught = list(filter(None, map(room.offer, lessons)))
    happened = None
    if slip in taught:
        happened = taught.pop(0)
    elif with_news:
        happened = room.first_of(news(told, view.seat))
    return lines(happened, asked, context.note, *taught, room.offer(told.changes()), small_print)


def _picture(told: Narrator, view: SeatView) -> Picture:
    cards = f"Your cards: {spell(view.hand)}" if view.hand else "You have no cards left"
    drawn = drawing(render.hand_picture, view, told.drawn_names, told.caption)
    return Picture("hand.png", f"{cards}. {told.alt}", drawn)


def _controls(table: TableView, view: SeatView, context: HandContext, to_move: bool) -> Rows:
    phase, explain = view.public.phase, choices.explain(table, view.public)
    tools: list[Control | None] = [
        Button("Refresh", buttons.HAND.id(table.id)),
        Button("How to play", buttons.HELP.id(table.id)),
    ]
    if not context.in_dm:
        elsewhere: Control | None = Button("Send to DM", buttons.SEND_TO_DM.id(table.id))
    else:
        elsewhere = Link("Table", context.table_link) if context.table_link else None
    if to_move and view.public.face_up:
        # The keypad takes four rows of the five, so Explain has to go among the tools.
        return rows(*choices.keypad(table, phase is Phase.CALL), [*tools, explain or elsewhere])
    tools.append(elsewhere)
    hint = choices.hint(table, view)
    if to_move and phase is Phase.THROW:
        cards = choices.cards_to_throw(table, view, context.selected)
        return rows(*cards, [choices.throw(table, view, context.selected), explain, hint], tools)
    if to_move and phase is Phase.CUT:
        return rows([Button("Cut", buttons.CUT.id(table.id, table.decision), Style.GO)], tools)
    holding = view.seat in table.people and not view.public.face_up
    offers = [] if view.to_move else [claim_win(table), _next_game(context)]
    return rows(
        choices.cards_to_play(table, view) if holding else [], [explain, hint, *offers], tools
    )


def _next_game(context: HandContext) -> Button | None:
    if context.next_game is None:
        return None
    other, seat = context.next_game
    opponent = label(other, other.rules.left_of(seat))
    return Button(f"Next: {opponent}", buttons.ANOTHER_HAND.id(other.id), Style.GO)


def _finished(told: Narrator, view: SeatView, context: HandContext) -> PrivateScreen:
    table, extras = told.table, told.extras
    if table.status is Status.CLOSED:
        return PrivateScreen(lines(told.status(), told.scores(), context.note))
    onward = None if extras.continues else _next_game(context)
    controls = rows(*after_game(table, extras), [choices.explain(table, told.view), onward])
    spoken = lines(told.status(), told.story(extras.result_line, context.note))
    if table.venue.is_public and not context.in_dm:
        # The result is about to be posted just below, so this shows how the last deal went.
        text = lines(told.verdict_for(view.seat), context.note)
        picture = Picture("hand.png", told.alt, table_drawing(told))
    else:
        text, picture = lines(told.status(), extras.result_line, context.note), result_picture(told)
    return PrivateScreen(text, controls, picture, spoken=spoken)


def _prompt(told: Narrator, view: SeatView, selected: Cards) -> str:
    public = view.public
    if public.phase is Phase.THROW:
        if len(selected) == public.rules.thrown:
            return f"**Throw {spell(sorted(selected))}?**"
        if selected:
            return "**Pick one more**"
        return f"**Throw {'two cards' if public.rules.thrown == 2 else 'one card'}**"
    if public.phase is Phase.PEG:
        return "**Your turn**" if public.pile else "**Your lead**"
    if public.phase is Phase.CLAIM and public.face_up:
        return f"**Count your {'crib' if public.face_up.crib else 'hand'}**"
    return f"**{_ASKS[public.phase]}**"


def _spoken_prompt(told: Narrator, view: SeatView, selected: Cards) -> str:
    if view.public.phase is not Phase.THROW:
        return _prompt(told, view, selected) + told.clock()
    whose = "your" if view.own_crib else f"{told.names[view.public.dealer]}'s"
    wanted = "two cards" if view.public.rules.thrown == 2 else "one card"
    chosen = f": {spell(sorted(selected))}" if selected else ""
    return f"**Throw {wanted} to {whose} crib**{chosen}{told.clock()}"
