"""A player's private hand, in the channel or in a DM: enough to play from."""

from collections.abc import Sequence

import render
from bot.model.table import Status, TableView
from bot.screens import narrate
from bot.screens.ids import Act, make_id
from bot.screens.narrate import Narrator
from bot.screens.screen import Button, Control, Link, Menu, Picture, Rows, Screen, Style, rows
from bot.screens.table import after_game, claim_win, match_line, result_picture
from engine.calls import listed
from engine.cards import Cards, codes, spell
from engine.moves import Play, Throw
from engine.nova.levels import searchable
from engine.rules import Phase
from engine.scoring import BEST_HAND
from engine.views import SeatView

_ROW = 5
_CLAIM_BUTTONS = 15  # 99% of hands; the rest are in a menu
_CALL_BUTTONS = 10


def hand_screen(
    table: TableView,
    view: SeatView,
    selected: Cards = (),
    notice: str | None = None,
    link: str | None = None,
) -> Screen:
    """`link` is the table's address, and is given for a hand in a DM."""
    told = Narrator(table)
    if table.status is not Status.LIVE:
        return _finished(told, notice, in_dm=link is not None)
    opponents = listed([name for seat, name in enumerate(told.names) if seat != view.seat])
    where = f"-# Game {table.id}, with {opponents}" if link is not None else None
    playing = view.seat in table.people
    cards = f"Your cards: {spell(view.hand)}" if view.hand else None
    prompt = _prompt(told, view, selected) if playing and view.to_move else told.status()
    picture = Picture(
        "hand.png",
        f"{cards or 'You have no cards left'}. {told.alt()}",
        render.hand_picture,
        (view, narrate.picture_names(table), narrate.caption(table)),
    )
    tools: list[Control | None] = [Button("Refresh", make_id(Act.HAND, table.id))]
    if link is None:
        tools.append(Button("Send to DM", make_id(Act.SEND_TO_DM, table.id)))
    elif link:
        tools.append(Link("Go to table", link))
    if table.has_nova and not table.day and searchable(view.public.rules):
        no_use = view.public.phase not in (Phase.THROW, Phase.PEG)
        tools.append(Button("Hint", make_id(Act.HINT, table.id, table.hinted), disabled=no_use))
    if not view.to_move:
        tools.append(claim_win(table))
    choices = _choices(told, view, selected) if playing else []
    text = told.story(told.position(), cards, prompt, notice, where)
    return Screen(text, rows(*choices, tools), picture)


def moved_screen(table: TableView) -> Screen:
    back = Button("Play here", make_id(Act.HAND, table.id))
    return Screen(f"Your hand for game {table.id} is open somewhere else.", rows([back]))


def _finished(told: Narrator, notice: str | None, in_dm: bool) -> Screen:
    table = told.table
    if table.status is Status.CLOSED:
        return Screen(told.story(told.status(), notice))
    buttons: Rows = after_game(table)
    embargo = None
    if table.day:
        share = Button("Share", make_id(Act.SHARE_DAILY, table.id), Style.GO)
        board = Button("Daily board", make_id(Act.DAILY, "board"))
        review = Button("Review", make_id(Act.REVIEW, table.id), disabled=table.secret is None)
        buttons = rows([share, None if in_dm else board, review])
        embargo = "-# The record and review open in `/crib history` after midnight UTC."
    text = told.story(told.status(), match_line(told), embargo, notice)
    return Screen(text, buttons, result_picture(told))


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
    public, legal = view.public, view.legal

    def answer(act: Act, *args: str | int) -> str:
        return make_id(act, told.table.id, public.decision, *args)

    if public.phase is Phase.THROW:
        chosen = selected if legal else view.thrown
        so_far = "".join(codes(chosen))
        cards = [
            Button(
                str(card),
                answer(Act.SELECT, so_far, card.code, card not in chosen),
                Style.PRIMARY if card in chosen else Style.PLAIN,
                disabled=not legal,
            )
            for card in view.dealt
        ]
        label = f"Throw to {_whose_crib(view, told.labels)}"
        ready = Throw(view.seat, chosen) in legal
        throw = Button(label, answer(Act.THROW, so_far), Style.GO, disabled=not ready)
        split = len(cards) if len(cards) <= _ROW else len(cards) // 2
        return [cards[:split], cards[split:], [throw]]
    if public.phase is Phase.PEG:
        live = [Play(view.seat, card) in legal for card in view.kept]
        return [
            [
                Button(str(card), answer(Act.PLAY, card.code), _lit(ok), disabled=not ok)
                for card, ok in zip(view.kept, live, strict=True)
            ]
        ]
    if not legal:
        return []
    if public.phase is Phase.CUT:
        return [[Button("Cut", answer(Act.CUT), Style.GO)]]
    calling = public.phase is Phase.CALL
    act, shown = (Act.CALL, _CALL_BUTTONS) if calling else (Act.CLAIM, _CLAIM_BUTTONS)
    numbers = [Button(str(points), answer(act, points)) for points in range(shown)]
    if calling:
        numbers[0] = Button("Pass", answer(act, 0), Style.GO)
    more = tuple((str(points), str(points)) for points in range(shown, BEST_HAND + 1))
    keypad: list[Sequence[Control]] = [numbers[n : n + _ROW] for n in range(0, shown, _ROW)]
    return [*keypad, [Menu(f"{shown} or more…", answer(act), more)]]


def _lit(playable: bool) -> Style:
    return Style.PRIMARY if playable else Style.PLAIN
