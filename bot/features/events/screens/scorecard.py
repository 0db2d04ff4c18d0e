"""A player's scorecard."""

from bot.features.events.model.bracket import champion, latest_tie, rounds_for
from bot.features.events.model.event import SKUNK_POINTS, ClubEvent, Progress
from bot.features.events.model.league import counting
from bot.features.events.model.season_points import qualifying_line
from bot.features.events.model.standings import Scorecard, ScorecardLine, shown_place, standings
from bot.features.events.screens.controls import my_game_button, standings_button
from bot.features.events.screens.league import set_aside_note
from bot.features.events.screens.pages import LONGEST_ALT
from bot.features.events.screens.words import Names, cup_round, drawn_title, ordinal, spoken_total
from bot.messaging.screen import Picture, Screen, drawing, rows
from bot.messaging.text import clipped, lines, plural, signed
from render.events.scorecard import Entry, ScorecardSheet, scorecard_picture


def scorecard_screen(event: ClubEvent, player: int) -> Screen:
    names, table = Names(event.entrants), standings(event)
    place, card = next((place, card) for place, card in table if card.player == player)
    playing = event.live_fixture(player)
    standing = f"{ordinal(place)} of {len(table)}" if shown_place(event, place, card) else ""
    if event.is_cup:
        tie, rounds = latest_tie(event, player), rounds_for(len(table))
        standing = "Champion" if champion(event) == player else cup_round(tie.round, rounds)
    entries = _entries(event, card, names)
    drawn = ScorecardSheet(
        names.drawn[player], drawn_title(event), entries, spoken_total(card), standing
    )
    games = (
        f"{names.bare[line.opponent]}: {plural(line.game_points, 'point')}, {signed(line.spread)}."
        for line in card.lines
    )
    alt = clipped(" ".join(["Your scorecard.", standing and f"{standing}.", *games]), LONGEST_ALT)
    season = f"-# {qualifying_line(event, player)} points or more count for the season."
    text = lines(
        f"**{spoken_total(card)}**: points/wins and spread.",
        season if event.is_night else set_aside_note(event),
    )
    controls = [
        my_game_button(event.id, several=event.is_league) if playing else None,
        standings_button(event.id, event.is_cup),
    ]
    picture = Picture("scorecard.png", alt, drawing(scorecard_picture, drawn))
    return Screen(text, rows(controls), picture)


def _entries(event: ClubEvent, card: Scorecard, names: Names) -> tuple[Entry, ...]:
    """A night's card has a line for every round, played or not. Others number the games."""
    numbered = ((e.round, e) for e in card.lines) if event.is_night else enumerate(card.lines, 1)
    written = {number: _entry(number, line, names) for number, line in numbered}
    theirs = (fixture for fixture in counting(event) if card.player in fixture.players)
    for playing in (fixture for fixture in theirs if fixture.progress is Progress.LIVE):
        number = playing.round if event.is_night else len(written) + 1
        written[number] = Entry(str(number), names.drawn[playing.opponent_of(card.player)])
    length = event.rounds if event.is_night else len(written)
    return tuple(written.get(number, Entry(str(number))) for number in range(1, length + 1))


def _entry(number: int, line: ScorecardLine, names: Names) -> Entry:
    skunk = line.game_points == SKUNK_POINTS
    return Entry(str(number), names.drawn[line.opponent], line.game_points, line.spread, skunk)
