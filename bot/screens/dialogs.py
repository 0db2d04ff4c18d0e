"""Settings, confirmations and explanations."""

import json
from typing import Any

from bot.model.options import CLOCKS, DAY
from bot.model.people import HouseRules, Preferences
from bot.model.table import TableView
from bot.screens.ids import Act, make_id
from bot.screens.narrate import SKUNKS, Narrator
from bot.screens.screen import Button, Screen, Style, lines, rows
from engine.nova.levels import searchable

SETTINGS = {
    "dm": ("DM hand", "Send your hand to your DMs, where it keeps updating."),
    "pings": ("Pings", "Mention you when a person has been waiting for your move."),
    "last_card": ("Last card", "Play your last card of each deal for you."),
}
_CANCEL = Button("Cancel", make_id(Act.CANCEL))


def settings_screen(preferences: Preferences) -> Screen:
    text, buttons = ["### Your settings"], []
    for name, (label, meaning) in SETTINGS.items():
        on = getattr(preferences, name)
        text.append(f"**{label}: {'on' if on else 'off'}.** {meaning}")
        switch = make_id(Act.SETTING, name.replace("_", "-"), not on)
        buttons.append(
            Button(f"{label}: {'on' if on else 'off'}", switch, Style.GO if on else Style.PLAIN)
        )
    return Screen(lines(*text), rows(buttons))


def confirm_resign(table: TableView, seat: int) -> Screen:
    told = Narrator(table)
    rules, scores = told.view.rules, list(told.view.scores)
    margin, skunk = rules.forfeit(scores.pop(rules.side(seat)), max(scores))
    if table.day:
        margin = rules.target - told.view.scores[seat]
    cost = f"It counts as a loss by {margin}" + (f", and {SKUNKS[skunk]}." if skunk else ".")
    buttons = [Button("Resign", make_id(Act.RESIGN, table.id, False), Style.DANGER)]
    if rules.seats > 2:
        cost += " Nova will play your cards if the others can go on."
    elif table.options.games > 1:
        buttons.append(
            Button("Resign the match", make_id(Act.RESIGN, table.id, True), Style.DANGER)
        )
    return Screen(
        lines(told.scores(), f"**Resign game {table.id}?** {cost}"), rows([*buttons, _CANCEL])
    )


def record_screen(table: TableView, record: dict[str, Any]) -> Screen:
    name = f"cribbage-{table.id}.json"
    text = lines(
        f"### Game {table.id} was dealt before it began",
        "Every card followed from one secret. The table showed that secret's fingerprint, the "
        "**seal**, from the first deal, so no card could be changed once play had begun.",
        f"Seal: `{table.commitment}`",
        f"Secret: `{table.secret}`",
        "**To check:** paste the secret into any SHA-256 calculator, and you get the seal. "
        f"`cribbage verify {name}` deals every hand again from the secret, and "
        f"`cribbage replay {name}` plays the game through.",
        "-# This does not prove that nobody looked: whoever hosts the bot can read its database.",
    )
    review = Button("Review", make_id(Act.REVIEW, table.id))
    reviewable = searchable(table.options.rules) and table.view and table.view.outcome
    file = (name, json.dumps(record, ensure_ascii=False).encode() + b"\n")
    return Screen(text, rows([review if reviewable else None]), file=file)


def privacy_screen() -> Screen:
    text = lines(
        "### What this bot stores about you",
        "> Your Discord id, and your display name in each server where you play",
        "> Your games: the server and channel, the cards, the moves and when they ended",
        "> The standings and stats that follow from them, and your settings",
        "It cannot read messages. A server's data is deleted 30 days after it removes the bot.",
    )
    export = Button("Export my data", make_id(Act.EXPORT), Style.PRIMARY)
    return Screen(text, rows([export, Button("Delete my data", make_id(Act.FORGET, False))]))


def confirm_forget() -> Screen:
    text = lines(
        "**Delete your data in every server?** This cannot be undone.",
        "> Your open games are resigned, and you come off every leaderboard.",
        "> Past games keep a random pseudonym in your place, so opponents' records stay whole.",
        "> It does not give you a second try at today's Daily Match.",
    )
    yes = Button("Delete everything", make_id(Act.FORGET, True), Style.DANGER)
    return Screen(text, rows([yes, _CANCEL]))


def confirm_season(season: int) -> Screen:
    yes = Button(f"Start season {season}", make_id(Act.SEASON, season), Style.DANGER)
    return Screen(
        f"**Start season {season}?** The leaderboards and ratings begin afresh. "
        "The all-time board and everyone's stats are kept.",
        rows([yes, _CANCEL]),
    )


def house_rules_screen(house: HouseRules) -> Screen:
    defaults = house.defaults
    games = defaults.games or 1
    where = ", ".join(f"<#{channel}>" for channel in house.channels)
    text = lines(
        f"**Games start in** {where + ' and their threads' if where else 'any channel'}",
        f"**Play to** {defaults.target or 121}",
        f"**Counting** {defaults.counting or 'auto'}",
        f"**Clock** {CLOCKS[defaults.clock or DAY]} a move",
        f"**Games** {'one' if games == 1 else f'best of {games}'}",
        f"**Skunks count extra in matches** {'yes' if defaults.skunks else 'no'}",
    )
    return Screen(text)
