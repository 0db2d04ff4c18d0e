"""A player's private hand, in the channel or in a DM: enough to play from, on one screen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import render
from bot.game_messages import buttons
from bot.game_messages.screens import choices
from bot.game_messages.screens.extras import Extras
from bot.game_messages.screens.lobby import more
from bot.game_messages.screens.names import label
from bot.game_messages.screens.narrate import Narrator
from bot.game_messages.screens.news import (
    START,
    Bookmark,
    Events,
    how_it_ended,
    own_call,
    show_is_unread,
    unread,
    wordings,
)
from bot.game_messages.screens.notices import claim_win, headline, said_to, wanted
from bot.game_messages.screens.room import SCREEN, TALL_SCREEN, Room, height_of
from bot.game_messages.screens.table import after_game, result_picture, short_seal, table_drawing
from bot.game_messages.screens.tips import NO_TIPS, Tip, primer, tip_line, tips_due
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
from engine.events import Left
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
    bookmark: Bookmark = START  # everything after it is news
    shows: bool = True  # whether each deal's show has a screen of its own
    unread_tips: Tip = NO_TIPS


def hand_screen(
    table: TableView, extras: Extras, view: SeatView, context: HandContext
) -> PrivateScreen:
    news = unread(view, context.bookmark)
    if table.status is not Status.LIVE:
        return _finished(Narrator(table, extras), view, news, context)
    to_move = view.to_move and view.seat in table.people
    at_show = context.shows and to_move and show_is_unread(view, context.bookmark)
    controls = _controls(table, view, context, to_move, at_show)
    if context.shows and not at_show and view.public.phase is Phase.THROW:
        view = replace(view, public=replace(view.public, last_deal=()))
    told = Narrator(table, extras, view.public)
    basics = primer(view) if Tip.PEGGING in context.unread_tips else None
    picture = _picture(told, view, at_show, basics)
    # With no public table the hand shows the seal, unless a show or a first lesson needs the room.
    if not table.venue.channel_id and not (to_move and (view.public.shows or basics)):
        picture = replace(picture, footer=short_seal(table))
    pressing = table.keeps_waiting or table.wait >= Wait.WARNED
    if at_show:
        prompt = f"**Your throw is next**{told.clock()}"
    else:
        prompt = (_prompt(view, context.selected) if to_move else told.waiting_for()) + told.clock()
    where = None
    if context.in_dm:
        opponents = listed([name for seat, name in enumerate(told.names) if seat != view.seat])
        where = f"-# Game {table.id}, with {opponents}"
    tips = tips_due(view, context.unread_tips, at_show)
    room = _room(table, view, context, controls, picture)
    said = room.take(said_to(table, view.seat))
    # A hand in a DM is also the notification, of which a phone shows the first lines.
    notice = headline(table, view.seat, extras.last_game) if context.in_dm and pressing else None
    if notice:
        # A notice that has had to warn of the deadline has already given it.
        where = f"{where}{told.clock() if table.wait < Wait.WARNED else ''}"
        scored = any(event.points for event in news)
        notice, news_told = wanted(table) if scored and to_move else notice, news if scored else ()
        text = _short_text(told, view, news_told, tips, room, notice, True, context.note, where)
    else:
        # Against Nova the date on a hand may be a player's only warning. It gives way only once
        # they have picked a card on a hand that had it.
        dated = to_move and not table.is_timed and table.deadline is not None
        needed = (dated or (pressing and not context.note)) and not context.selected
        text = _short_text(told, view, news, tips, room, prompt, needed, context.note, where)
    if at_show:
        now = [f"**Next deal** brings your new cards{told.clock()}"]
    else:
        now = [
            f"Your cards: {spell(view.hand)}" if view.hand else "",
            _spoken_prompt(told, view, context.selected) if to_move else told.status(),
        ]
    seal = None if table.venue.channel_id else f"-# {short_seal(table)}"
    rest = said, context.note, basics, tip_line(tips, view), where, seal
    spoken = told.story(news, told.position(), *now, *rest, opening=notice)
    return PrivateScreen(lines(said, text), controls, picture, spoken=spoken)


def _room(
    table: TableView, view: SeatView, context: HandContext, controls: Rows, picture: Picture
) -> Room:
    keypad = view.to_move and view.public.face_up is not None
    # A message in a DM is spared the two lines that head a private one in a channel.
    extra = 2 if context.in_dm else -1 if len(table.names[view.seat]) > _LONG_NAME else 0
    if context.next_game:
        extra -= 2  # its button has a name on it, and may wrap to a row of its own
    screen = TALL_SCREEN if keypad or table.rules.seats > 2 else SCREEN
    tall = table.rules.seats == 3 or picture.drawing.draw is not render.hand_picture
    return Room(screen, controls, extra - 1 if picture.footer else extra, tall)


def _short_text(
    told: Narrator,
    view: SeatView,
    news: Events,
    tips: Sequence[Tip],
    room: Room,
    prompt: str,
    prompt_needed: bool,
    note: str | None,
    small_print: str | None,
) -> str:
    """The text above the picture. Room goes first to the points, then to tips, then to the prompt,
    which the buttons make plain, and what is left lets the news be told at greater length."""
    room.take(lines(note, small_print, prompt if prompt_needed else None))
    ways = wordings(told.names, news, view.seat)
    with room.keeping(ways[-1]):
        taught = room.offer(tip_line(tips, view)) or room.offer(tip_line(tips[:1], view))
    with room.keeping(min(ways[:-1], key=height_of)):
        asked = prompt if prompt_needed else room.offer(prompt)
    happened = room.first_of(ways)
    call, changes = room.first_of([*own_call(news, view.seat), ""]), room.offer(told.changes())
    # With no room for anything else, a message still needs some text.
    return lines(happened, call, asked, note, taught, changes, small_print) or prompt


def _picture(told: Narrator, view: SeatView, at_show: bool, basics: str | None) -> Picture:
    if at_show:
        return Picture("show.png", told.alt, table_drawing(told))
    cards = f"Your cards: {spell(view.hand)}" if view.hand else "You have no cards left"
    drawn = drawing(render.hand_picture, view, told.drawn_names, told.caption, bool(basics))
    return Picture("hand.png", f"{cards}. {told.alt} {basics or ''}".rstrip(), drawn)


def _controls(
    table: TableView, view: SeatView, context: HandContext, to_move: bool, at_show: bool
) -> Rows:
    phase, explain = view.public.phase, choices.explain(table, view.public)
    tools: list[Control | None] = [
        Button("Refresh", buttons.HAND.id(table.id)),
        Button("How to play", buttons.HELP.id(table.id)),
    ]
    if not context.in_dm:
        elsewhere: Control | None = Button("Send to DM", buttons.SEND_TO_DM.id(table.id))
    else:
        elsewhere = Link("Table", context.table_link) if context.table_link else None
    elsewhere = more(table) or elsewhere
    if to_move and view.public.face_up:
        # The keypad takes four rows of the five, so Explain has to go among the tools.
        return rows(*choices.keypad(table, phase is Phase.CALL), [*tools, explain or elsewhere])
    tools.append(elsewhere)
    if at_show:
        onward = Button("Next deal", buttons.NEXT_DEAL.id(table.id, table.decision), Style.GO)
        return rows([onward, explain], tools)
    hint = choices.hint(table, view)
    if to_move and phase is Phase.THROW:
        cards = choices.cards_to_throw(table, view, context.selected)
        return rows(*cards, [choices.throw(table, view, context.selected), explain, hint], tools)
    if to_move and phase is Phase.CUT:
        return rows([Button("Cut", buttons.CUT.id(table.id, table.decision), Style.GO)], tools)
    holding = view.seat in table.people and not view.public.face_up
    # Say stays on their turn too. If its row went, the cards would drop under a thumb aimed at it.
    offers = [] if view.to_move else [claim_win(table), _next_game(context)]
    offers.append(choices.say(table))
    return rows(
        choices.cards_to_play(table, view) if holding else [], [explain, hint, *offers], tools
    )


def _next_game(context: HandContext) -> Button | None:
    if context.next_game is None:
        return None
    other, seat = context.next_game
    opponent = label(other, other.rules.left_of(seat))
    return Button(f"Next: {opponent}", buttons.ANOTHER_HAND.id(other.id), Style.GO)


def _finished(told: Narrator, view: SeatView, news: Events, context: HandContext) -> PrivateScreen:
    table, extras = told.table, told.extras
    if table.status is Status.CLOSED:
        return PrivateScreen(lines(told.status(), told.scores(), context.note))
    # A DM stays for good, and nothing would take the button off once the other game had moved on.
    onward = None if extras.continues or context.in_dm else _next_game(context)
    (again, looking), explain = after_game(table, extras), choices.explain(table, told.view)
    if len(looking) == 1:
        controls = rows(again, [*looking, explain], [onward])
    else:
        controls = rows(again, looking, [explain, onward])
    if table.venue.is_public and not context.in_dm:
        # The result is about to be posted just below, so this shows how the last deal went.
        verdict, after = told.verdict_for(view.seat), context.note
        picture = Picture("hand.png", told.alt, table_drawing(told))
    else:
        verdict, after = told.status(), lines(extras.result_line, context.note)
        picture = result_picture(told)
    room = _room(table, view, context, controls, picture)
    room.take(lines(verdict, after))
    # The verdict has already said that someone resigned or ran out of time.
    scored = [event for event in news if not isinstance(event, Left)]
    happened = room.first_of(wordings(told.names, scored, view.seat))
    ending = lines(told.status(), how_it_ended(told.names, told.view))
    spoken = told.story(news, extras.result_line, context.note, opening=ending)
    return PrivateScreen(lines(verdict, happened, after), controls, picture, spoken=spoken)


def _prompt(view: SeatView, selected: Cards) -> str:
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
        return _prompt(view, selected) + told.clock()
    whose = "your" if view.own_crib else f"{told.names[view.public.dealer]}'s"
    wanted = "two cards" if view.public.rules.thrown == 2 else "one card"
    chosen = f": {spell(sorted(selected))}" if selected else ""
    return f"**Throw {wanted} to {whose} crib**{chosen}{told.clock()}"
