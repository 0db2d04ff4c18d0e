"""Confirming a resignation, and checking a deal."""

import json
from typing import Any

from bot.features.play import buttons
from bot.features.play.screens.extras import Extras
from bot.features.play.screens.narrate import SKUNKS, Narrator
from bot.games.table import TableView
from bot.messaging.actions import CANCEL_BUTTON
from bot.messaging.screen import Button, Screen, Style, rows
from bot.messaging.text import lines
from engine.nova.levels import searchable


def confirm_resign(table: TableView, extras: Extras, seat: int) -> Screen:
    told = Narrator(table, extras)
    rules, scores = table.rules, list(told.view.scores)
    own = scores.pop(rules.side(seat))
    margin, skunk = rules.forfeit(own, max(scores))
    if table.origin.resigning_loses_all:
        margin = rules.target - own
    cost = f"It counts as a loss by {margin}" + (f", and {SKUNKS[skunk]}." if skunk else ".")
    controls = [Button("Resign", buttons.RESIGN.id(table.id, False), Style.DANGER)]
    if rules.seats > 2:
        cost += " Nova will play your cards if the others can go on."
    elif extras.concede_label:
        concede = buttons.RESIGN.id(table.id, True)
        controls.append(Button(extras.concede_label, concede, Style.DANGER))
    text = lines(told.scores(), f"**Resign game {table.id}?** {cost}")
    return Screen(text, rows([*controls, CANCEL_BUTTON]))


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
    review = Button("Review", buttons.REVIEW.id(table.id))
    reviewable = searchable(table.rules) and table.view and table.view.outcome
    file = (name, json.dumps(record, ensure_ascii=False).encode() + b"\n")
    return Screen(text, rows([review if reviewable else None]), file=file)
