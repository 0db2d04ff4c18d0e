"""What an event leaves behind for each player, and the season's table that nights add up to."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from bot.features.events.model.bracket import champion, cup_places
from bot.features.events.model.event import ClubEvent, Stage
from bot.features.events.model.standings import Scorecard, disqualified, placed, standings

_LINE_GAMES = 9


@dataclass(frozen=True, slots=True)
class Finish:
    """Where a player came in a finished event."""

    player: int
    place: int
    season_points: int


@dataclass(frozen=True, slots=True)
class SeasonTotal:
    """A player's nights in one season."""

    player: int
    points: int
    nights_won: int
    best: int
    nights: int


def qualifying_line(event: ClubEvent, player: int | None = None) -> int:
    """The game points that earn season points, scaled to the rounds that a night really had.

    A player's own line also leaves out any round in which their game was struck out.
    """
    rounds = event.rounds
    if not event.is_open:
        theirs = [fixture for fixture in event.fixtures if player in fixture.players]
        struck = {each.round for each in theirs} - {each.round for each in theirs if each.counted}
        rounds = len({fixture.round for fixture in event.fixtures if fixture.counted} - struck)
    return ceil(event.line * rounds / _LINE_GAMES)


def finishes(event: ClubEvent) -> list[Finish]:
    """Where everyone came, best first. A night leaves out anyone who finished no game."""
    if event.stage is not Stage.FINISHED:
        return []
    unranked = disqualified(event)
    if event.is_cup:
        best = 2 if champion(event) is None else 1
        places = (each for each in cup_places(event) if each[1] not in unranked)
        return [Finish(player, max(place, best), 0) for place, player in places]
    return [
        Finish(card.player, place, _season_points(event, card))
        for place, card in standings(event)
        if card.lines and card.player not in unranked
    ]


def _season_points(event: ClubEvent, card: Scorecard) -> int:
    counts = event.is_night and card.game_points >= qualifying_line(event, card.player)
    return card.game_points if counts else 0


def season_table(nights: Iterable[Finish]) -> list[tuple[int, SeasonTotal]]:
    """Places and totals. Ties go to nights won, and then to the best night."""
    by_player = defaultdict(list)
    for finish in nights:
        by_player[finish.player].append(finish)
    totals = [
        SeasonTotal(
            player,
            points=sum(finish.season_points for finish in own),
            nights_won=sum(finish.place == 1 for finish in own),
            best=max(finish.season_points for finish in own),
            nights=len(own),
        )
        for player, own in by_player.items()
    ]
    return placed(totals, lambda total: (total.points, total.nights_won, total.best))
