"""What becomes of an event when a game ends, and when its organiser or a moderator steps in."""

from dataclasses import replace

from bot.errors import UserError
from bot.features.events.model.attendance import arrive
from bot.features.events.model.bracket import bracket
from bot.features.events.model.entries import check_open, stand_down
from bot.features.events.model.event import (
    ClubEvent,
    Fixture,
    Happening,
    Pause,
    Presence,
    Progress,
    Score,
    Stage,
    WaitingFor,
)
from bot.features.events.model.rounds import ended
from engine.events import Ending

# How long after its end an event can be reopened to replay a game, in seconds.
REOPENS_FOR = 24 * 3600
_GREAT_HANDS = {28: Happening.HAND_OF_28, 29: Happening.HAND_OF_29}


def record(event: ClubEvent, game_id: int, score: Score, now: float) -> ClubEvent:
    """Enter a result. One that is already in, or is no longer wanted, changes nothing."""
    fixture = event.fixture_of(game_id)
    if fixture is None or fixture.progress is not Progress.LIVE:
        return event
    for seat, player in enumerate(fixture.players):
        if great := _GREAT_HANDS.get(score.best_hands[seat]):
            event = event.with_news(great, player)
        if score.ending is Ending.TIMEOUT and seat != score.winner and player in event.present:
            event = stand_down(event, player, Presence.TIMED_OUT)
        if event.waiting_for is not WaitingFor.PLAYERS:
            event = arrive(event, player, None)  # until they are ready for the next round
        elif score.ending is Ending.PEGGED_OUT:
            event = arrive(event, player, now)
    return event.with_fixture(replace(fixture, progress=Progress.DONE, score=score))


def deal_again(event: ClubEvent, game_id: int) -> ClubEvent:
    """Replace a game that ended through nobody's fault, as when its thread is deleted."""
    fixture = event.fixture_of(game_id)
    if fixture is None or fixture.progress is not Progress.LIVE:
        return event
    return _redrawn(event, fixture).with_news(Happening.REPLAYED, *fixture.players)


def void(event: ClubEvent, game_id: int) -> ClubEvent:
    """Apply a moderator's void. A night goes on without the game; a cup replays it if it can."""
    fixture = event.fixture_of(game_id)
    if fixture is None or fixture.progress is Progress.VOID:
        return event
    if not event.is_open:
        # This is not announced, since voiding all of a player's games can touch years of events.
        return event if event.is_cup else event.with_void(fixture)
    if not event.is_cup:
        return event.with_void(fixture).with_news(Happening.VOIDED, *fixture.players)
    if _built_upon(event, fixture):
        return event.with_news(Happening.VOID_TOO_LATE, *fixture.players)
    return _redrawn(event, fixture).with_news(Happening.REPLAYED, *fixture.players)


def replay(event: ClubEvent, game_id: int, now: float) -> ClubEvent:
    """Strike a game out and deal its players another. No other game is dealt because of it.

    In a cup the tie is open again, so a player who was put out of it comes back.
    """
    fixture = event.fixture_of(game_id)
    if fixture is None:
        raise UserError(f"Game {game_id} is not one of this event's. Choose from the list.")
    too_late = event.ended_at is not None and now > event.ended_at + REOPENS_FOR
    if event.stage is Stage.CANCELLED or too_late:
        raise UserError("That event was cancelled or ended over a day ago, so it stays as it is.")
    if fixture not in replayable(event):
        raise UserError("That game has been replayed already, or a later round depends on it.")
    if not event.is_open and (not event.is_cup or not bracket(event)[-1][0].decided):
        event = replace(event, last_round=event.round)
    event = replace(event, stage=Stage.PLAYING, ended_at=None)
    event = _redrawn(event, fixture, is_replay=True).with_news(Happening.REPLAYED, *fixture.players)
    if not event.is_cup:
        return event
    for entrant in filter(None, map(event.entrant, fixture.players)):
        if entrant.presence is not Presence.LEFT:
            back = replace(entrant, presence=Presence.PRESENT, forfeits_round=None)
            event = event.with_entrant(back)
    if any(
        tie.decided for tie in bracket(event)[fixture.round - 1] if tie.players == fixture.players
    ):
        raise UserError("That tie has the same winner without that game, so it is not replayed.")
    return event


def replayable(event: ClubEvent) -> list[Fixture]:
    """The games that could be played again, latest first."""
    latest = {(fixture.round, fixture.players): fixture for fixture in event.fixtures}

    def can_be(fixture: Fixture) -> bool:
        if fixture.game_id is None or min(fixture.players) < 0:
            return False
        if event.is_cup:
            return fixture.progress is not Progress.VOID and not _built_upon(event, fixture)
        return fixture is latest[fixture.round, fixture.players]

    return [fixture for fixture in reversed(event.fixtures) if can_be(fixture)]


def _built_upon(event: ClubEvent, fixture: Fixture) -> bool:
    """Whether a game has been finished further along this one's path to the final."""
    rounds = bracket(event)
    ties = [tie.players for tie in rounds[fixture.round - 1]]
    place = ties.index(fixture.players)
    later = [each[place >> steps] for steps, each in enumerate(rounds[fixture.round :], 1)]
    return any(game.counted for tie in later for game in tie.fixtures)


def _redrawn(event: ClubEvent, fixture: Fixture, is_replay: bool = False) -> ClubEvent:
    """Strike a fixture out, and draw it again."""
    event, is_replay = event.with_void(fixture), is_replay or fixture.is_replay
    # In a cup, `advance` sees that the tie is a game short, and draws another.
    if event.is_cup and not is_replay:
        return event
    again = Fixture(len(event.fixtures), fixture.round, fixture.players, fixture.first_dealer)
    return event.with_fixture(replace(again, is_replay=is_replay))


def hold_after_restore(event: ClubEvent) -> ClubEvent:
    """Wait for the organiser, and draw again the games in play, whose cards may now be known."""
    if not event.is_open or (event.stage is Stage.SIGNUP and event.starts_at is None):
        return event
    for fixture in event.live:
        event = _redrawn(event, fixture)
    return replace(event, pause=Pause(WaitingFor.ORGANISER), gives_up_at=None)


def finish_after_round(event: ClubEvent) -> ClubEvent:
    """Make a night's current round its last, so that everyone plays as many games."""
    check_playing(event)
    return replace(event, last_round=event.round).with_news(Happening.CUT_SHORT)


def finish_now(event: ClubEvent, now: float) -> ClubEvent:
    check_playing(event)
    return ended(event.with_news(Happening.CUT_SHORT), now)


def cancel(event: ClubEvent, now: float) -> ClubEvent:
    check_open(event)
    return ended(event.with_news(Happening.CANCELLED), now, cancelled=True)


def check_playing(event: ClubEvent) -> None:
    check_open(event)
    if event.stage is Stage.SIGNUP:
        raise UserError("It has not started. To call it off, use `/crib-event cancel`.")
