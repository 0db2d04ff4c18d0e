"""A player's scorecard."""

from bot.features.events.model.bracket import latest_tie, rounds_for
from bot.features.events.model.event import SKUNK_POINTS, ClubEvent, Fixture
from bot.features.events.model.season_points import qualifying_line
from bot.features.events.model.standings import Scorecard, ScorecardLine, standings
from bot.features.events.screens.board import my_game_button, standings_button
from bot.features.events.screens.pages import LONGEST_ALT
from bot.features.events.screens.words import Names, cup_round, drawn_title, ordinal, spoken_total
from bot.messaging.screen import Picture, Screen, drawing, rows
from bot.messaging.text import clipped, lines, plural, signed
from render.events.scorecard import Entry, ScorecardSheet, scorecard_picture


def scorecard_screen(event: ClubEvent, player: int) -> Screen:
    names, table = Names(event.entrants), standings(event)
    place, card = next((place, card) for place, card in table if card.player == player)
    playing = event.live_fixture(player)
    standing = f"{ordinal(place)} of {len(table)}" if card.lines else ""
    if event.is_cup:
        tie, rounds = latest_tie(event, player), rounds_for(len(table))
        champion = tie.round == rounds and tie.winner == player
        standing = "Champion" if champion else cup_round(tie.round, rounds)
    entries = (_cup_entries if event.is_cup else _night_entries)(event, card, playing, names)
    drawn = ScorecardSheet(
        names.drawn[player], drawn_title(event), entries, spoken_total(card), standing
    )
    games = (
        f"{names.bare[line.opponent]}: {plural(line.game_points, 'point')}, {signed(line.spread)}."
        for line in card.lines
    )
    alt = clipped(" ".join(["Your scorecard.", standing and f"{standing}.", *games]), LONGEST_ALT)
    text = lines(
        f"**{spoken_total(card)}**: points/wins and spread.",
        None
        if event.is_cup
        else f"-# {qualifying_line(event)} points or more count for the season.",
    )
    controls = [
        my_game_button(event.id) if playing else None,
        standings_button(event.id, event.is_cup),
    ]
    return Screen(
        text, rows(controls), Picture("scorecard.png", alt, drawing(scorecard_picture, drawn))
    )


def _night_entries(
    event: ClubEvent, card: Scorecard, playing: Fixture | None, names: Names
) -> tuple[Entry, ...]:
    """A line for every round, whether or not it has been played."""
    written = {line.round: _entry(line.round, line, names) for line in card.lines}
    if playing:
        opponent = names.drawn[playing.opponent_of(card.player)]
        written[playing.round] = Entry(str(playing.round), opponent)
    return tuple(written.get(n, Entry(str(n))) for n in range(1, event.rounds + 1))


def _cup_entries(
    event: ClubEvent, card: Scorecard, playing: Fixture | None, names: Names
) -> tuple[Entry, ...]:
    entries = [_entry(number, line, names) for number, line in enumerate(card.lines, 1)]
    if playing:
        entries.append(Entry(str(len(entries) + 1), names.drawn[playing.opponent_of(card.player)]))
    return tuple(entries)


def _entry(number: int, line: ScorecardLine, names: Names) -> Entry:
    skunk = line.game_points == SKUNK_POINTS
    return Entry(str(number), names.drawn[line.opponent], line.game_points, line.spread, skunk)
