"""The public messages of a game: its lobby, its table, its result and its pings."""

import render
from bot.model.options import CLOCKS
from bot.model.table import LOBBY_LASTS, NOVA, Status, TableView, Wait
from bot.screens import narrate
from bot.screens.ids import Act, make_id
from bot.screens.narrate import Narrator
from bot.screens.screen import Button, Picture, Rows, Screen, Style, lines, rows
from bot.screens.text import escape, timestamp
from engine.nova.levels import searchable
from engine.rules import Counting

_COUNTING = {Counting.AUTO: None, Counting.HAND: "counting by hand", Counting.MUGGINS: "muggins"}


def my_hand(table: TableView) -> Button:
    return Button("My hand", make_id(Act.HAND, table.id), Style.PRIMARY)


def table_screen(table: TableView, summon: tuple[int, ...] = ()) -> Screen:
    """`summon` names people to bring to a table that opened away from where they asked."""
    greeting = " ".join(f"<@{user}>" for user in summon) + ", your table is here." if summon else ""
    if table.view is None:
        return _lobby(table, greeting, summon)
    told = Narrator(table)
    picture = Picture(
        "table.png",
        told.alt(),
        render.table_picture,
        (table.view, narrate.picture_names(table), narrate.caption(table)),
        footer=f"Game {table.id} · seal {table.commitment}",
        can_wait=True,
    )
    buttons = [my_hand(table)]
    if table.is_open:
        buttons.append(Button("Bring to bottom", make_id(Act.BRING_DOWN, table.id)))
    elif table.status is Status.CLOSED:
        buttons.append(_check_deal(table))
    text = told.story(told.position(), told.status(), greeting)
    return Screen(text, rows([*buttons, claim_win(table)]), picture, pings=summon)


def claim_win(table: TableView) -> Button | None:
    if table.deadline is None or table.wait < Wait.LATE:
        return None
    label = "Claim the win" if len(table.players) == 2 else "Call time"
    return Button(label, make_id(Act.CLAIM_WIN, table.id), Style.DANGER)


def result_screen(table: TableView) -> Screen:
    told = Narrator(table)
    secret = f"-# The deal's secret: `{table.secret}`"
    text = lines(told.status(), told.scores(), match_line(told), secret)
    return Screen(text, after_game(table), result_picture(told))


def result_picture(told: Narrator) -> Picture:
    table, outcome = told.table, told.view.outcome
    assert outcome is not None
    winners = " and ".join(told.labels[seat] for seat in told.view.rules.seats_of(outcome.winner))
    skunk = f", with {narrate.SKUNKS[outcome.skunk]}" if outcome.skunk else ""
    args = (told.view, narrate.picture_names(table), narrate.caption(table))
    alt = f"The game goes to {winners}{skunk}. {told.alt()}"
    return Picture("result.png", alt, render.result_picture, args)


def match_line(told: Narrator) -> str | None:
    table = told.table
    if table.options.games == 1 or told.view.outcome is None:
        return None
    score = table.match_score
    if table.match_goes_on:
        return f"Match: {told.side(0)} {score[0]}, {told.side(1)} {score[1]}. The loser deals next."
    winner = told.view.outcome.winner
    if score[winner] <= table.options.games // 2:
        return f"**The match goes to {told.side(winner)}** by forfeit."
    return f"**The match goes to {told.side(winner)}**, {score[winner]}–{score[1 - winner]}."


def after_game(table: TableView) -> Rows:
    if table.match_goes_on:
        again = Button("Next game", make_id(Act.NEXT_HAND, table.id), Style.GO)
    else:
        again = Button("Rematch", make_id(Act.REMATCH, table.id), Style.GO)
    review = Button("Review", make_id(Act.REVIEW, table.id))
    return rows([again, review if searchable(table.options.rules) else None, _check_deal(table)])


def ping_screen(table: TableView, seat: int) -> Screen:
    user = table.user_at(seat)
    when = timestamp((table.deadline or 0) + table.downtime)
    buttons = [my_hand(table)]
    if seat not in table.waiting:
        text, buttons = f"the clock ran out on the other side {when}.", []
    elif table.wait >= Wait.WARNED:
        text = f"it is your move, and your time runs out {when}."
    else:
        text = "it is your move."
    return Screen(f"<@{user}>, {text}", rows(buttons or [claim_win(table)]), pings=(user,))


def _check_deal(table: TableView) -> Button:
    return Button("Check the deal", make_id(Act.RECORD, table.id))


def _lobby(table: TableView, greeting: str, summon: tuple[int, ...]) -> Screen:
    if table.status is not Status.LOBBY:
        return Screen(narrate.closure(table))
    invited = tuple(
        player.id for player in table.players if player and player.invited and player.id
    )
    expiry = timestamp(table.asked_at + LOBBY_LASTS + table.downtime)
    small_print = f"-# {_terms(table)} · closes {expiry}"
    body, buttons = _challenge(table, invited) if len(table.players) == 2 else _gathering(table)
    return Screen(lines(body, small_print, greeting), buttons, pings=invited + summon)


def _terms(table: TableView) -> str:
    options = table.options
    terms = [
        f"To {options.rules.target}",
        _COUNTING[options.rules.counting],
        f"best of {options.games}" if options.games > 1 else None,
        "skunks count extra" if options.skunks else None,
        f"{CLOCKS[options.clock]} a move",
    ]
    return " · ".join(filter(None, terms))


def _challenge(table: TableView, invited: tuple[int, ...]) -> tuple[str, Rows]:
    host = escape(narrate.label(table, table.people[0]))
    accept = Button("Accept", make_id(Act.JOIN, table.id, ""), Style.GO)
    withdraw = Button("Withdraw", make_id(Act.LEAVE, table.id, "withdraw"))
    if not invited:
        return f"🃏 **{host}** wants a game of cribbage. Anyone may accept.", rows(
            [accept, withdraw]
        )
    decline = Button("Decline", make_id(Act.LEAVE, table.id, "decline"))
    what = "a rematch" if table.follows else "cribbage"
    return f"🃏 <@{invited[0]}>, **{host}** challenges you to {what}.", rows(
        [accept, decline, withdraw]
    )


def _gathering(table: TableView) -> tuple[str, Rows]:
    rules = table.options.rules

    def sitter(seat: int) -> str:
        player = table.players[seat]
        if player is None:
            return "*free seat*"
        if player == NOVA:
            return f"Nova ({table.level.label})"
        return f"<@{player.id}> (invited)" if player.invited else escape(narrate.label(table, seat))

    def offer(side: int | str, where: str) -> list[Button]:
        seats = [p for seat, p in enumerate(table.players) if side in ("", rules.side(seat))]
        taken = all(player and not player.invited for player in seats)
        return [
            Button(f"Join{where}", make_id(Act.JOIN, table.id, side), Style.PRIMARY),
            Button(f"Add Nova{where}", make_id(Act.SEAT_NOVA, table.id, side), disabled=taken),
        ]

    marks = render.SEAT_MARKS
    sides = [f"{marks[n]} {' & '.join(map(sitter, rules.seats_of(n)))}" for n in range(rules.sides)]
    partners = rules.sides < rules.seats
    offers = [offer(side, f" {marks[side]}") for side in range(2)] if partners else [offer("", "")]
    start = Button("Start", make_id(Act.START, table.id), Style.GO, disabled=not table.full)
    leave = Button("Leave", make_id(Act.LEAVE, table.id, "leave"))
    title = f"🃏 **Cribbage for {'partners' if partners else 'three'}**. Take a seat."
    return lines(title, *sides), rows(*offers, [start, leave])
