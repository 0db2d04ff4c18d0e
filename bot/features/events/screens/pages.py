"""An event's standings or bracket as pages of pictures."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.features.events.model.bracket import Tie, bracket
from bot.features.events.model.event import ClubEvent, Presence, Stage
from bot.features.events.model.standings import Scorecard, shown_place, standings
from bot.features.events.screens.league import table_page
from bot.features.events.screens.words import Names, cup_round, drawn_title, spoken_total
from bot.messaging.screen import Button, Picture, drawing
from bot.messaging.text import clipped, plural, signed
from render.events.bracket import ROUNDS_A_PAGE, Bracket, Pairing, Side, bracket_picture
from render.events.standings import (
    ROWS_A_PAGE,
    Mark,
    StandingsPage,
    StandingsRow,
    entrants_picture,
    standings_picture,
)

LONGEST_ALT = 1000
_MARKS = {0: Mark.LOSS, 2: Mark.WIN, 3: Mark.SKUNK}
_CLOSING_ROUNDS = 3


@dataclass(frozen=True, slots=True)
class EventPage:
    """One picture of several, counted from 0."""

    picture: Picture
    number: int = 0
    of: int = 1


def paging(number: int, pages: int, turn_to: Callable[[int], str]) -> list[Button]:
    before = [Button("Previous", turn_to(number - 1))] if number else []
    return before + ([Button("Next", turn_to(number + 1))] if number + 1 < pages else [])


def event_page(event: ClubEvent, number: int | None = None, viewer: int | None = None) -> EventPage:
    """A page of an event. With no number it is the viewer's, or else the one that matters most."""
    if not event.fixtures:
        return _entrants_page(event)
    if event.is_league:
        return EventPage(*table_page(event, number, viewer))
    return (_bracket_page if event.is_cup else _standings_page)(event, number, viewer)


def _entrants_page(event: ClubEvent) -> EventPage:
    names = Names(event.entrants)
    joined, count = event.present, plural(len(event.present), "player")
    alt = f"{count}: {', '.join(names.bare[p] for p in joined)}." if joined else "Nobody yet."
    shown = tuple(names.drawn[player] for player in joined)
    drawn = drawing(entrants_picture, drawn_title(event), count, shown)
    return EventPage(Picture("entrants.png", clipped(alt, LONGEST_ALT), drawn, can_wait=True))


def _standings_page(event: ClubEvent, number: int | None, viewer: int | None) -> EventPage:
    names, table = Names(event.entrants), standings(event)
    came = [(place, card) for place, card in table if _came(event, card)]
    table = came + [row for row in table if row not in came] if event.is_open else came
    pages = [table[n : n + ROWS_A_PAGE] for n in range(0, len(table), ROWS_A_PAGE)]
    if number is None:
        own = (n for n, page in enumerate(pages) if any(c.player == viewer for _, c in page))
        number = next(own, 0)
    number = min(number, len(pages) - 1)
    present = event.present
    rows = tuple(
        StandingsRow(
            shown_place(event, place, card),
            names.drawn[card.player],
            (str(card.game_points), str(card.wins), signed(card.spread)),
            _marks(event, card),
            away=event.is_open and card.player not in present,
            you=card.player == viewer,
        )
        for place, card in pages[number]
    )
    subtitle = f"Round {event.round} of {event.rounds}" if event.is_open else "Standings"
    if len(pages) > 1:
        subtitle += f" · {number + 1}/{len(pages)}"
    alt = "; ".join(
        f"{f'{row.place}. ' if row.place else ''}{names.bare[card.player]} {spoken_total(card)}"
        for row, (_, card) in zip(rows, pages[number], strict=True)
    )
    drawn = StandingsPage(drawn_title(event), subtitle, ("Pts", "Won", "Spread"), rows)
    alt = f"Game points/wins and spread. {alt}."
    picture = Picture("standings.png", alt, drawing(standings_picture, drawn), can_wait=True)
    return EventPage(picture, number, len(pages))


def _came(event: ClubEvent, card: Scorecard) -> bool:
    entrant = event.entrant(card.player)
    return bool(card.lines or (entrant and entrant.presence is not Presence.ABSENT))


def _marks(event: ClubEvent, card: Scorecard) -> tuple[Mark, ...]:
    marks = {line.round: _MARKS[line.game_points] for line in card.lines}
    if playing := event.live_fixture(card.player):
        marks[playing.round] = Mark.LIVE
    return tuple(marks.get(number, Mark.NONE) for number in range(1, event.rounds + 1))


def _bracket_page(event: ClubEvent, number: int | None, viewer: int | None) -> EventPage:
    names, whole = Names(event.entrants), bracket(event)
    pages = _sections(whole)
    if number is None:
        number = _liveliest(pages, viewer)
    number = min(number, len(pages) - 1)
    seeds = {entrant.id: seed for seed, entrant in enumerate(event.entrants, 1)}
    subtitle = f"Best of {event.games}" if event.games > 1 else "Knockout"
    if len(pages) > 1:
        subtitle += f" · {number + 1}/{len(pages)}"
    playing = event.stage is Stage.PLAYING
    rounds = tuple(
        tuple(_pairing(tie, names, seeds, playing) for tie in ties) for ties in pages[number]
    )
    drawn = Bracket(drawn_title(event), subtitle, rounds, has_final=number == len(pages) - 1)
    alt = " ".join(
        f"{cup_round(ties[0].round, len(whole))}: {'; '.join(said)}."
        for ties in reversed(pages[number])
        if (said := [_spoken(tie, names) for tie in ties if any(tie.players)])
    )
    alt = clipped(alt or "Nobody has reached these rounds yet.", LONGEST_ALT)
    picture = Picture("bracket.png", alt, drawing(bracket_picture, drawn), can_wait=True)
    return EventPage(picture, number, len(pages))


def _sections(rounds: list[list[Tie]]) -> list[list[list[Tie]]]:
    """A bracket of over sixteen is cut into sixteens, followed by its closing rounds."""
    if len(rounds) <= ROUNDS_A_PAGE:
        return [rounds]
    parts = len(rounds[ROUNDS_A_PAGE - 1])
    sixteens = [
        [
            ties[n * len(ties) // parts : (n + 1) * len(ties) // parts]
            for ties in rounds[:ROUNDS_A_PAGE]
        ]
        for n in range(parts)
    ]
    return [*sixteens, rounds[-_CLOSING_ROUNDS:]]


def _liveliest(pages: list[list[list[Tie]]], viewer: int | None) -> int:
    """The last page with the viewer on it, or else the first whose early rounds are undecided."""
    for number, page in reversed(list(enumerate(pages))):
        if viewer and any(viewer in tie.players for tie in page[0]):
            return number
    closing = pages[-1][0][0].round
    for number, page in enumerate(pages):
        if any(not tie.decided and tie.round < closing for ties in page for tie in ties):
            return number
    return len(pages) - 1


def _pairing(tie: Tie, names: Names, seeds: dict[int, int], playing: bool) -> Pairing:
    def side(seat: int) -> Side:
        if (player := tie.players[seat]) is None:
            return Side("bye", out=True) if tie.decided else Side()
        won, out = player == tie.winner, tie.decided and player != tie.winner
        tally = "×" if out and tie.forfeited else str(tie.wins[seat]) if tie.fixtures else ""
        return Side(names.drawn[player], seeds[player], tally, won, out)

    return Pairing((side(0), side(1)), live=playing and bool(tie.fixtures) and not tie.decided)


def _spoken(tie: Tie, names: Names) -> str:
    first, *others = (names.bare[player] for player in tie.players if player is not None)
    if not others:
        return f"{first} {'has a bye' if tie.winner else 'forfeits' if tie.decided else 'waits'}"
    score = f"{first} {tie.wins[0]}, {others[0]} {tie.wins[1]}"
    if not tie.forfeited:
        return score
    return f"{score}, {f'to {names.bare[tie.winner]} by' if tie.winner else 'both'} forfeit"
