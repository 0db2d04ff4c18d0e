"""A player's private hand, in the channel or in a DM: enough to play from."""

from collections.abc import Sequence
from dataclasses import dataclass

import render
from bot.features.play import buttons
from bot.features.play.screens.extras import Extras
from bot.features.play.screens.icons import card_button
from bot.features.play.screens.names import label, picture_names
from bot.features.play.screens.narrate import Narrator
from bot.features.play.screens.notices import claim_win, headline
from bot.features.play.screens.table import after_game, result_picture
from bot.games.origin import Hints
from bot.games.table import Facts, Status, TableView
from bot.messaging.screen import Button, Control, Link, Picture, Screen, Style, drawing, rows
from bot.messaging.text import lines
from engine.calls import listed
from engine.cards import Cards, spell
from engine.moves import Play, Throw
from engine.nova.levels import searchable
from engine.rules import Phase
from engine.scoring import BEST_HAND
from engine.views import SeatView

_ROW = 5
_CLAIM_BUTTONS = 15  # 99% of hands; the rest are in a menu
_CALL_BUTTONS = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class HandContext:
    """What a hand shows besides the table and its cards."""

    selected: Cards = ()
    note: str | None = None  # a hint, or why a tap changed nothing
    in_dm: bool = False
    table_link: str = ""
    next_game: tuple[Facts, int] | None = None  # another that waits, and this person's seat there


def hand_screen(table: TableView, extras: Extras, view: SeatView, context: HandContext) -> Screen:
    told = Narrator(table, extras)
    if table.status is not Status.LIVE:
        return _finished(told, context)
    opponents = listed([name for seat, name in enumerate(told.names) if seat != view.seat])
    where = f"-# Game {table.id}, with {opponents}" if context.in_dm else None
    playing = view.seat in table.people
    cards = f"Your cards: {spell(view.hand)}" if view.hand else None
    prompt = _prompt(told, view, context.selected) if playing and view.to_move else told.status()
    picture = Picture(
        "hand.png",
        f"{cards or 'You have no cards left'}. {told.alt()}",
        drawing(render.hand_picture, view, picture_names(table), told.caption),
    )
    choices = _choices(told, view, context.selected) if playing else []
    # In a DM the hand is its own notice, and a phone shows the first line of that.
    news = headline(table, view.seat) if context.in_dm and table.is_timed else None
    text = lines(news, told.story(told.position(), cards, prompt, context.note, where))
    return Screen(text, rows(*choices, _tools(table, view, context)), picture)


def _tools(table: TableView, view: SeatView, context: HandContext) -> list[Control | None]:
    tools: list[Control | None] = [Button("Refresh", buttons.HAND.id(table.id))]
    if not context.in_dm:
        tools.append(Button("Send to DM", buttons.SEND_TO_DM.id(table.id)))
    elif context.table_link:
        tools.append(Link("Go to table", context.table_link))
    hints = table.origin.hints
    allowed = hints is Hints.ALWAYS or (hints is Hints.AGAINST_NOVA and table.has_nova)
    if allowed and searchable(table.rules):
        no_use = not view.to_move or view.public.phase not in (Phase.THROW, Phase.PEG)
        confirmed = table.hinted or not table.origin.rated
        tools.append(Button("Hint", buttons.HINT.id(table.id, confirmed), disabled=no_use))
    if not view.to_move:
        tools += [claim_win(table), _next_game(context)]
    return tools


def _next_game(context: HandContext) -> Button | None:
    if context.next_game is None:
        return None
    other, seat = context.next_game
    opponent = label(other, other.rules.left_of(seat))
    return Button(f"Next: {opponent}", buttons.ANOTHER_HAND.id(other.id), Style.GO)


def _finished(told: Narrator, context: HandContext) -> Screen:
    table = told.table
    if table.status is Status.CLOSED:
        return Screen(told.story(told.status(), context.note))
    text = lines(told.status(), told.story(told.extras.result_line, context.note))
    onward = None if told.extras.continues else _next_game(context)
    return Screen(text, rows(*after_game(table, told.extras), [onward]), result_picture(told))


def _whose_crib(view: SeatView, names: Sequence[str]) -> str:
    return "your crib" if view.own_crib else f"{names[view.public.dealer]}'s crib"


def _prompt(told: Narrator, view: SeatView, selected: Cards) -> str:
    public = view.public
    if public.phase is Phase.THROW:
        wanted = "two cards" if public.rules.thrown == 2 else "one card"
        ask = f"**Throw {wanted} to {_whose_crib(view, told.names)}**"
        ask += f": {spell(sorted(selected))}" if selected else ""
    elif public.phase is Phase.CUT:
        ask = "**Cut for the starter**"
    elif public.phase is Phase.PEG:
        ask = "**Your turn**" if public.pile else "**Your lead**"
    elif public.phase is Phase.CLAIM:
        ask = "**What is it worth?**"
    else:
        ask = "**Were any points missed?** Call them, or pass"
    return ask + told.clock()


def _choices(told: Narrator, view: SeatView, selected: Cards) -> list[Sequence[Control]]:
    phase, legal = view.public.phase, view.legal
    game, decision = told.table.id, told.table.decision
    if phase is Phase.THROW:
        chosen = selected if legal else view.thrown
        cards = [
            card_button(
                card,
                buttons.SELECT.id(game, decision, chosen, card, card not in chosen),
                _lit(card in chosen),
                disabled=not legal,
            )
            for card in view.dealt
        ]
        throw = Button(
            f"Throw to {_whose_crib(view, told.labels)}",
            buttons.THROW.id(game, decision, chosen),
            Style.GO,
            disabled=Throw(view.seat, chosen) not in legal,
        )
        split = len(cards) if len(cards) <= _ROW else len(cards) // 2
        return [cards[:split], cards[split:], [throw]]
    if phase is Phase.PEG:
        live = [Play(view.seat, card) in legal for card in view.kept]
        return [
            [
                card_button(card, buttons.PLAY.id(game, decision, card), _lit(ok), not ok)
                for card, ok in zip(view.kept, live, strict=True)
            ]
        ]
    if not legal:
        return []
    if phase is Phase.CUT:
        return [[Button("Cut", buttons.CUT.id(game, decision), Style.GO)]]
    calling = phase is Phase.CALL
    action, shown = (buttons.CALL, _CALL_BUTTONS) if calling else (buttons.CLAIM, _CLAIM_BUTTONS)
    numbers = [Button(str(points), action.id(game, decision, points)) for points in range(shown)]
    if calling:
        numbers[0] = Button("Pass", action.id(game, decision, 0), Style.GO)
    more = [(str(points), points) for points in range(shown, BEST_HAND + 1)]
    keypad: list[Sequence[Control]] = [numbers[n : n + _ROW] for n in range(0, shown, _ROW)]
    return [*keypad, [action.menu(f"{shown} or more…", more, game, decision)]]


def _lit(playable: bool) -> Style:
    return Style.PRIMARY if playable else Style.PLAIN
