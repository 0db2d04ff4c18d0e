"""Confirming a resignation, and checking a deal."""

import json
from typing import Any

from bot.game_messages import buttons
from bot.game_messages.screens.extras import Extras
from bot.game_messages.screens.narrate import SKUNKS, Narrator
from bot.games.table import TableView
from bot.messaging.actions import CANCEL_BUTTON
from bot.messaging.screen import Button, Screen, Style, rows
from bot.messaging.text import lines, plural
from engine.nova.levels import searchable

_HOST_CAN_LOOK = "-# This cannot prove that nobody looked: the bot's host can read its database."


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


def seal_screen(table: TableView) -> Screen:
    """Check the deal, for a game in play: the whole seal, but not yet the secret."""
    text = lines(
        f"### The deal of game {table.id}",
        "One secret has already fixed every card. This is its fingerprint, so no card can be "
        "changed unnoticed. After the game, **Check the deal** gives you the secret.",
        f"Seal: `{table.commitment}`",
        _HOST_CAN_LOOK,
    )
    return Screen(text)


def record_screen(table: TableView, record: dict[str, Any], verified: bool) -> Screen:
    name = f"cribbage-{table.id}.json"
    if not verified:
        verdict = "⚠️ **My own check failed:** the cards do not all follow from the secret."
    else:
        deals = plural(len(record["deals"]), "deal")
        verdict = f"✅ **My own check:** the secret fits the seal, and gives every card of {deals}."
    text = lines(
        f"### The deal of game {table.id}",
        "One secret fixed every card before play. Its fingerprint, the **seal**, was on show from "
        "the first deal.",
        verdict,
        f"Seal: `{table.commitment}`",
        f"Secret: `{table.secret}`",
        "**To check without me:** any SHA-256 calculator turns the secret into the seal. "
        "`cribbage verify` deals the file below again; it comes with this bot's open source "
        "code, and runs on your own computer.",
        _HOST_CAN_LOOK,
    )
    review = Button("Review", buttons.REVIEW.id(table.id))
    reviewable = searchable(table.rules) and table.view and table.view.outcome
    file = (name, json.dumps(record, ensure_ascii=False).encode() + b"\n")
    return Screen(text, rows([review if reviewable else None]), file=file)
