"""Options that several commands share, and their autocomplete."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.actions.ask import game_number, pick_table
from bot.errors import UserError
from bot.model.options import CLOCKS, Wishes
from bot.model.table import Table
from bot.screens.career import describe
from bot.screens.narrate import caption, label
from bot.tables.hall import Hall
from bot.tables.playing import playing_seat
from engine.calls import listed
from engine.cards import Cards, codes, parse_cards, spell
from engine.errors import Malformed
from engine.moves import Play, Throw
from engine.nova import Level
from engine.rules import Counting

_F = TypeVar("_F")
Offers = Iterable[tuple[str, str]]  # what to show, and what it stands for


def choices(names: Mapping[Any, str]) -> list[Choice[Any]]:
    return [Choice(name=name, value=value) for value, name in names.items()]


LEVELS = choices({level.value: level.label for level in Level})


def house_options(command: _F) -> _F:
    """The options that `/cribbage` takes and that a server can set defaults for."""
    counting = {Counting.AUTO: "Automatic", Counting.HAND: "By hand", Counting.MUGGINS: "Muggins"}
    offered = app_commands.choices(
        to=choices({121: "121", 61: "61"}),
        counting=choices({kind.value: name for kind, name in counting.items()}),
        clock=choices(CLOCKS),
        games=choices({1: "One game", 3: "Best of 3", 5: "Best of 5", 7: "Best of 7"}),
    )
    described = app_commands.describe(
        to="The winning score",
        counting="Who counts the hands",
        clock="How long each person has for a move",
        games="One game, or a match",
        skunks="In a match, a skunk is worth two games and a double skunk three",
    )
    return offered(described(command))


def wishes(
    to: int | None, counting: str | None, clock: int | None, games: int | None, skunks: bool | None
) -> Wishes:
    return Wishes(to, Counting(counting) if counting else None, clock, games, skunks)


def _suggests(
    offer: Callable[[Hall, discord.Interaction, str], Awaitable[Offers]],
) -> Callable[[discord.Interaction, str], Any]:
    async def autocomplete(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        client: Any = interaction.client
        with suppress(UserError):
            offers = list(await offer(client.hall, interaction, typed))[:25]
            return [Choice(name=name[:90], value=value) for name, value in offers]
        return []

    return autocomplete


def _matching(offers: Offers, typed: str) -> Offers:
    return [(name, value) for name, value in offers if typed.casefold() in name.casefold()]


def _open_game(hall: Hall, table: Table, but: int | None = None) -> tuple[str, str]:
    view = hall.public(table)
    names = [label(view, n) for n, player in enumerate(table.players) if player and n != but]
    score = "–".join(map(str, table.view.scores)) if table.view else "not started"
    return " · ".join(
        filter(None, [f"Game {table.id}: {listed(names)}", score, caption(view)])
    ), str(table.id)


@_suggests
async def my_games(hall: Hall, interaction: discord.Interaction, typed: str) -> Offers:
    user_id = interaction.user.id
    tables = await hall.tables_of(user_id)
    return _matching((_open_game(hall, t, t.seat_of(user_id)) for t in tables if t.game), typed)


@_suggests
async def server_games(hall: Hall, interaction: discord.Interaction, typed: str) -> Offers:
    open_games = await hall.store.games.open_in(interaction.guild_id or -1)
    return _matching((_open_game(hall, t) for t in await hall.readable(open_games[:100])), typed)


@_suggests
async def my_results(hall: Hall, interaction: discord.Interaction, typed: str) -> Offers:
    past = await hall.store.reports.history(interaction.guild_id, interaction.user.id)
    return _matching(((describe(game), str(game.result.game_id)) for game in past), typed)


@_suggests
async def server_results(hall: Hall, interaction: discord.Interaction, typed: str) -> Offers:
    past = await hall.store.reports.latest(interaction.guild_id or -1)
    # A game has a result for each of its players, and one will do.
    games = {str(game.result.game_id): describe(game, named=True) for game in past}
    return _matching(((name, value) for value, name in games.items()), typed)


@_suggests
async def legal_cards(hall: Hall, interaction: discord.Interaction, typed: str) -> Offers:
    """The throws or plays open to this person that agree with what they have typed so far."""
    if game := interaction.namespace.game:
        table = await hall.get(game_number(game))
    else:
        table = pick_table(await hall.tables_of(interaction.user.id), interaction)
    throwing = interaction.command is not None and interaction.command.name == "throw"
    options: list[Cards] = []
    for move in table.dealt_game.seat_view(playing_seat(table, interaction.user.id)).legal:
        if isinstance(move, Throw) and throwing:
            options.append(move.cards)
        elif isinstance(move, Play) and not throwing:
            options.append((move.card,))
    return [(spell(cards), " ".join(codes(cards))) for cards in options if _fits(cards, typed)]


def _fits(cards: Cards, typed: str) -> bool:
    try:
        return set(parse_cards(typed)) <= set(cards)
    except Malformed:
        # Part of a card: every word must begin one.
        forms = [
            form for card in cards for form in (card.code, card.rank_name + card.code[1], str(card))
        ]
        words = re.split(r"[\s,]+", typed.upper())
        return all(any(form.startswith(word) for form in forms) for word in words)
