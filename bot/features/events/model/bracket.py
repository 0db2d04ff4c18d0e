"""A cup's bracket. It is never stored: it follows from the seeds and the games played."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from bot.features.events.model.event import ClubEvent, Fixture, Progress
from bot.features.events.model.standings import disqualified, placed, scorecards
from bot.features.matches.api import Match

Sides = tuple[int | None, int | None]


@dataclass(frozen=True, slots=True)
class Tie:
    """One match of a cup. A side is None for a bye, or until an earlier tie is decided."""

    round: int
    players: Sides
    fixtures: tuple[Fixture, ...] = ()
    wins: tuple[int, int] = (0, 0)
    decided: bool = False
    winner: int | None = None  # None too if both forfeited
    forfeited: bool = False


def rounds_for(field: int) -> int:
    return (max(field, 2) - 1).bit_length()


def seed_order(rounds: int) -> list[int]:
    """Seeds down the page, counted from 0, so that high meets low in every round."""
    order = [0]
    for _ in range(rounds):
        lowest = 2 * len(order) - 1
        order = [each for seed in order for each in (seed, lowest - seed)]
    return order


def qualifiers(ranked: Sequence[tuple[int, int]]) -> list[int]:
    """Who goes through from a night: one in four, at least two, and any level with them."""
    through = ranked[: max(2, ceil(len(ranked) / 4))]
    return [player for place, player in ranked if place <= through[-1][0]]


def bracket(event: ClubEvent) -> list[list[Tie]]:
    """Each round's ties, from the first round to the final."""
    games: dict[tuple[int, Sides], list[Fixture]] = defaultdict(list)
    for fixture in event.fixtures:
        if fixture.progress is not Progress.VOID:
            games[fixture.round, fixture.players].append(fixture)
    seeds = dict(enumerate(entrant.id for entrant in event.entrants))
    places = [(seeds.get(seed), True) for seed in seed_order(rounds_for(len(seeds)))]
    rounds: list[list[Tie]] = []
    while len(places) > 1:
        number, ties = len(rounds) + 1, []
        for (upper, known), (lower, also_known) in zip(places[::2], places[1::2], strict=True):
            players = upper, lower
            tie = Tie(number, players, tuple(games[number, players]))
            ties.append(_settled(event, tie) if known and also_known else Tie(number, players))
        rounds.append(ties)
        places = [(tie.winner, tie.decided) for tie in ties]
    return rounds


def _settled(event: ClubEvent, tie: Tie) -> Tie:
    """The tie with its score, and its winner if games, a bye or a forfeit have decided it."""
    winners = [score.winner for fixture in tie.fixtures if (score := fixture.counted)]
    tie = replace(tie, wins=(winners.count(0), winners.count(1)))
    if (side := Match(event.games, won=tie.wins).winner) is not None:
        return replace(tie, decided=True, winner=tie.players[side])
    entrants = [each for each in event.entrants if each.id in tie.players]
    staying = [e.id for e in entrants if e.forfeits_round is None or e.forfeits_round > tie.round]
    if len(staying) == 2 or any(fixture.progress is Progress.LIVE for fixture in tie.fixtures):
        return tie
    winner = staying[0] if staying else None
    return replace(tie, decided=True, winner=winner, forfeited=len(staying) < len(entrants))


def latest_tie(event: ClubEvent, player: int) -> Tie:
    """The tie in the furthest round that an entrant has reached."""
    return [tie for ties in bracket(event) for tie in ties if player in tie.players][-1]


def still_in(event: ClubEvent, player: int) -> bool:
    return player in event.present and not latest_tie(event, player).decided


def champion(event: ClubEvent) -> int | None:
    """The winner of the final, unless they got there by byes and forfeits, winning no game."""
    winner = bracket(event)[-1][0].winner
    return winner if winner is not None and scorecards(event)[winner].wins else None


def cup_places(event: ClubEvent) -> list[tuple[int, int]]:
    """Places and players, by how far each got. Those who went out together share a place."""
    reached = {
        player: (tie.round, not tie.decided or player == tie.winner)
        for ties in bracket(event)
        for tie in ties
        for player in tie.players
    }
    out = disqualified(event)
    return placed((each.id for each in event.entrants), lambda p: (p not in out, *reached[p]))
