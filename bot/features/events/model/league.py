"""A league: everyone plays everyone once, a few games at a time, by a closing date.

It has no rounds. A fixture's `round` is its place in the order of dealing, and `last_round` is set
once no more are to be dealt.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from math import ceil, comb

from bot.errors import UserError
from bot.features.events.model.event import (
    ClubEvent,
    Entrant,
    Fixture,
    Happening,
    Presence,
    Progress,
    Score,
    Stage,
)
from bot.runtime.clock import DAY, HOUR
from engine.events import Ending

LARGEST_LEAGUE = 20
QUICKEST_CLOCK = 8 * HOUR
TIME_TO_FINISH = 2 * DAY  # for the games that are in play at the close
# The turn changes hands about 60 times in a game, and a slow game has about five turns a day.
TURNS_A_DAY, DAYS_A_GAME = 5, 12
# A game that is unfinished at the very end is awarded to a player this far on and this far ahead,
# so that a lost game cannot be dragged out until it counts for nobody.
AWARDED_FROM, AWARDED_LEAD = 91, 20
# How many games over their usual number someone may be dealt when an opponent asks for another.
_MOST_EXTRA = 2

Pair = tuple[int, int]


def is_closed(event: ClubEvent) -> bool:
    return event.last_round is not None


def check_not_closed(event: ClubEvent) -> None:
    if event.is_league and is_closed(event):
        raise UserError("The league has closed, so nobody can join or leave it.")


def checked(event: ClubEvent) -> ClubEvent:
    """Return the event, or refuse a league whose clock or dates cannot work."""
    if event.is_league and event.clock < QUICKEST_CLOCK:
        raise UserError("A league is played over weeks, so its clock is 8 hours a move or more.")
    if event.starts_at and event.closes_at and event.closes_at <= event.starts_at:
        raise UserError("A league must close after it starts. Give a later date for `closes`.")
    return event


def closing_at(event: ClubEvent, closes_at: float) -> ClubEvent:
    """Move the closing date. A league whose last games are still in play opens again."""
    if not event.is_league:
        raise UserError("Only a league has a closing date.")
    if event.stage is Stage.PLAYING:
        event = replace(event, last_round=None)
    event = replace(event, closes_at=closes_at, gives_up_at=event.gives_up_at and closes_at)
    return event.with_news(Happening.CHANGED)


def closed(event: ClubEvent) -> ClubEvent:
    event = replace(event, last_round=1)
    return event.with_news(Happening.CLOSED) if event.live or not event.fixtures else event


def days_needed(players: int, at_once: int) -> int:
    return ceil((players - 1) / at_once) * DAYS_A_GAME


def check_room(event: ClubEvent) -> None:
    """Refuse a newcomer if the league is full, or half of its games have been played."""
    if len(event.entrants) >= LARGEST_LEAGUE:
        raise UserError(f"It is full: a league takes {LARGEST_LEAGUE} players at most.")
    played = sum(fixture.counted is not None for fixture in event.fixtures)
    if played and 2 * played >= comb(len(event.entrants), 2):
        raise UserError("The league is past halfway, which is too late to join.")


def yet_to_meet(event: ClubEvent, player: int) -> list[int]:
    """Those whom they have not been dealt against, leaving out anyone who has left."""
    met = {each.opponent_of(player) for each in event.fixtures if player in each.players}
    return [] if is_closed(event) else [p for p in _staying(event) if p not in {player, *met}]


def has_games_left(event: ClubEvent) -> bool:
    """Whether any game is in play or undealt. Those of a player who ran out of time count, since
    they may come back."""
    to_deal = not is_closed(event) and bool(_undealt(event, _staying(event)))
    return to_deal or any(fixture.is_open for fixture in event.fixtures)


def dealt(event: ClubEvent, now: float) -> ClubEvent:
    """The league with every game that is due put in play."""
    for fixture in event.fixtures:
        if fixture.progress is Progress.WAITING:
            # A game with someone who has deleted their data is struck out.
            progress = Progress.LIVE if min(fixture.players) > 0 else Progress.VOID
            event = event.with_fixture(replace(fixture, progress=progress))
    if is_closed(event):
        return replace(event, gives_up_at=event.gives_up_at or now + TIME_TO_FINISH)
    event = replace(event, round=1, gives_up_at=None)
    while pair := _next_pair(event):
        event = _with_game(event, pair)
    return event


def with_another_game(event: ClubEvent, player: int) -> ClubEvent:
    """Deal one more game to a player who asks, as when their opponents are slow or on holiday."""
    if is_closed(event) or event.stage is not Stage.PLAYING or event.is_held:
        raise UserError("The league is not dealing games now.")
    if player not in event.present:
        raise UserError("You are not being dealt games in this league. Tap Join first.")
    load = _load(event)
    pairs = [pair for pair in _undealt(event, event.present) if player in pair]
    others = {other: pair for pair in pairs for other in pair if other != player}
    free = [other for other in others if load[other] < event.games + _MOST_EXTRA]
    if not free:
        raise UserError("Nobody whom you have yet to play has room for another game just now.")
    return _with_game(event, others[min(free, key=lambda other: load[other])])


def with_awards(event: ClubEvent, pegged: Mapping[int, tuple[int, ...]]) -> ClubEvent:
    """Award the games in play that are all but won. `pegged` has their scores, by game."""
    for fixture in event.live:
        first, second = pegged.get(fixture.game_id or 0, (0, 0))
        if max(first, second) >= AWARDED_FROM and abs(first - second) >= AWARDED_LEAD:
            score = Score((first, second), int(second > first), abs(first - second))
            event = event.with_fixture(replace(fixture, progress=Progress.DONE, score=score))
            winner_first = fixture.players if first > second else fixture.players[::-1]
            event = event.with_news(Happening.AWARDED, *winner_first)
    return event


def set_aside(event: ClubEvent) -> set[int]:
    """Those whose games count for nobody, since only some players had the chance of beating them.

    That is anyone who left before meeting all who stayed. Someone who ran out of time is spared
    if they had played out half of their games.
    """
    if not event.is_league:
        return set()
    met = {frozenset(each.players) for each in event.fixtures if each.is_open or each.counted}
    staying = _staying(event)

    def dropped_out(entrant: Entrant) -> bool:
        others = [other for other in staying if other != entrant.id]
        if entrant.present or all({entrant.id, other} in met for other in others):
            return False
        played_out = sum(_played_out(each, entrant.id) for each in event.fixtures)
        return entrant.presence is not Presence.TIMED_OUT or 2 * played_out < len(others)

    return {entrant.id for entrant in event.entrants if dropped_out(entrant)}


def counting(event: ClubEvent) -> list[Fixture]:
    """The fixtures that count: all but those of a league's players who are set aside."""
    aside = set_aside(event)
    return [fixture for fixture in event.fixtures if aside.isdisjoint(fixture.players)]


def _played_out(fixture: Fixture, player: int) -> bool:
    if player not in fixture.players or (score := fixture.counted) is None:
        return False
    return score.ending is not Ending.TIMEOUT or score.winner == fixture.players.index(player)


def _staying(event: ClubEvent) -> list[int]:
    kinds = Presence.PRESENT, Presence.TIMED_OUT
    return [entrant.id for entrant in event.entrants if entrant.presence in kinds]


def _undealt(event: ClubEvent, players: list[int]) -> list[Pair]:
    drawn = {frozenset(fixture.players) for fixture in event.fixtures}
    return [pair for pair in combinations(players, 2) if frozenset(pair) not in drawn]


def _load(event: ClubEvent) -> Counter[int]:
    return Counter(player for fixture in event.live for player in fixture.players)


def _next_pair(event: ClubEvent) -> Pair | None:
    """Two who both have room, or else an opponent for someone who would have no game at all."""
    load = _load(event)
    so_far = Counter(player for fixture in event.fixtures for player in fixture.players)

    def is_due(pair: Pair) -> bool:
        fewer, more = sorted(load[player] for player in pair)
        return more < event.games or not fewer

    def claim(pair: Pair) -> tuple[int, ...]:
        loads = [load[player] for player in pair]
        return max(loads), min(loads), sum(so_far[player] for player in pair)

    return min(filter(is_due, _undealt(event, event.present)), key=claim, default=None)


def _with_game(event: ClubEvent, pair: Pair) -> ClubEvent:
    """Add a game. Who deals first alternates down the list of names, which shares it evenly."""
    order = [entrant.id for entrant in event.entrants]
    first_dealer = sum(map(order.index, pair)) % 2
    number = max((fixture.round for fixture in event.fixtures), default=0) + 1
    fixture = Fixture(len(event.fixtures), number, pair, first_dealer, Progress.LIVE)
    return event.with_fixture(fixture)
