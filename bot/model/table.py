"""A table: who sits there, what they play and how far it has got."""

from dataclasses import dataclass, field, fields, replace
from enum import IntEnum, StrEnum

from bot.errors import UserError
from bot.model.options import DAY, HOUR, Options
from engine.game import Game
from engine.nova import Level
from engine.shuffle import commitment
from engine.views import PublicView

NUDGE_AFTER = 90
LOBBY_LASTS = HOUR
ABANDONED_AFTER = 7 * DAY


class Status(StrEnum):
    LOBBY = "lobby"
    LIVE = "live"
    OVER = "over"
    CLOSED = "closed"  # ended with no result


class Closure(StrEnum):
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    ABANDONED = "abandoned"
    MODERATOR = "moderator"
    GONE = "gone"
    DAY_OVER = "day over"


class Wait(IntEnum):
    """How long the current decision has been waited for."""

    FRESH = 0
    NUDGED = 1
    WARNED = 2
    LATE = 3
    ABANDONED = 4


@dataclass(frozen=True, slots=True)
class Player:
    """`id` is None for Nova, and negative for the pseudonym of someone who deleted their data."""

    id: int | None
    name: str
    invited: bool = False


NOVA = Player(None, "Nova")


@dataclass(frozen=True, kw_only=True)
class Facts:
    """Everything about a table that anyone may know. Times are on the play clock."""

    id: int = 0
    guild_id: int = 0  # 0, like the channel, for the Daily Match
    channel_id: int = 0
    version: int = 0
    status: Status = Status.LOBBY
    closure: Closure | None = None
    options: Options = Options()  # noqa: RUF009
    players: tuple[Player | None, ...]
    view: PublicView | None = None
    told: int = 0  # how many of `view.recent` were there before the last decision was made
    first_dealer: int | None = None  # None to cut for it
    level: Level = Level.CASUAL
    next_level: Level = Level.CASUAL
    easiest: Level = Level.CASUAL
    hinted: bool = False
    day: str | None = None  # the Daily Match's UTC date
    follows: int | None = None  # the game that this is a rematch or the next game of
    number: int = 1  # within a match
    games_won: tuple[int, int] = (0, 0)  # by side, before this game
    conceded: bool = False  # a resignation gave up the whole match
    asked_at: float = 0
    wait: Wait = Wait.FRESH
    paused: bool = False

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.LIVE)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name if player else "" for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that a person is playing: not Nova's, and not a leaver's."""
        gone = {left.seat for left in self.view.left} if self.view else set()
        return tuple(
            seat
            for seat, player in enumerate(self.players)
            if player and player.id is not None and not player.invited and seat not in gone
        )

    @property
    def full(self) -> bool:
        return all(player and not player.invited for player in self.players)

    @property
    def has_nova(self) -> bool:
        return NOVA in self.players

    @property
    def next_easiest(self) -> Level:
        """The level that the game will count against once the next deal is dealt."""
        return min(self.easiest, self.next_level, key=list(Level).index)

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.view.waiting if self.view and self.status is Status.LIVE else ()

    @property
    def deadline(self) -> float | None:
        """The clock runs only where one person could keep another waiting."""
        timed = self.status is Status.LIVE and len(self.people) > 1 and not self.paused
        return self.asked_at + self.options.clock if timed else None

    @property
    def match_score(self) -> tuple[int, int]:
        """Games won by side, this one included once it is over."""
        won = list(self.games_won)
        if self.options.games > 1 and self.view and (outcome := self.view.outcome):
            won[outcome.winner] += 1 + (outcome.skunk if self.options.skunks else 0)
        return won[0], won[1]

    @property
    def match_goes_on(self) -> bool:
        if self.status is not Status.OVER or self.options.games == 1 or self.view is None:
            return False
        left = self.view.left
        walked_away = any(gone.timeout or self.options.rules.seats > 2 for gone in left)
        won = max(self.match_score) > self.options.games // 2
        return not (won or self.conceded or walked_away)

    def seat_of(self, user_id: int) -> int | None:
        seats = (n for n, player in enumerate(self.players) if player and player.id == user_id)
        return next(seats, None)

    def user_at(self, seat: int) -> int:
        player = self.players[seat]
        assert player is not None and player.id is not None
        return player.id

    def embargoed(self, today: str) -> bool:
        """Whether its cards are still being played, here or by others in the Daily Match."""
        return self.is_open or (self.day is not None and self.day >= today)


@dataclass(frozen=True, kw_only=True)
class TableView(Facts):
    """What screens are given."""

    commitment: str | None
    secret: str | None  # only once it may be revealed
    downtime: float  # add to a time on the play clock to get Unix time


@dataclass(frozen=True, kw_only=True)
class Table(Facts):
    game: Game | None = field(default=None, repr=False)

    @property
    def dealt_game(self) -> Game:
        if self.game is None:
            raise UserError("That game has not been dealt.")
        return self.game

    @property
    def alarms(self) -> dict[Wait, float]:
        """When each stage of waiting begins."""
        if not self.is_open:
            return {}
        lasts = LOBBY_LASTS if self.status is Status.LOBBY else ABANDONED_AFTER
        alarms = {Wait.ABANDONED: self.asked_at + lasts}
        if (deadline := self.deadline) is not None:
            alarms[Wait.NUDGED] = self.asked_at + NUDGE_AFTER
            alarms[Wait.WARNED] = deadline - min(self.options.clock / 3, 2 * HOUR)
            alarms[Wait.LATE] = deadline
        return alarms

    @property
    def due_at(self) -> float | None:
        return min((at for wait, at in self.alarms.items() if wait > self.wait), default=None)

    def with_game(self, game: Game) -> "Table":
        status = Status.OVER if game.state.outcome else Status.LIVE
        return replace(self, game=game, view=game.public_view(), status=status)

    def with_player(self, seat: int, player: Player | None) -> "Table":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def at_level(self, level: Level) -> "Table":
        return replace(self, level=level, next_level=level, easiest=level)

    def closed(self, closure: Closure) -> "Table":
        return replace(self, status=Status.CLOSED, closure=closure)

    def losers_deal(self) -> int:
        """Who deals first in the game after this one."""
        state = self.dealt_game.state
        assert state.outcome is not None
        losers = [side for side in range(state.rules.sides) if side != state.outcome.winner]
        side = min(losers, key=lambda side: state.scores[side])
        return next(s for s in state.rules.after(state.dealer) if state.rules.side(s) == side)

    def public(self, today: str, downtime: float) -> TableView:
        secret = self.game.secret if self.game else None
        return TableView(
            **{fact.name: getattr(self, fact.name) for fact in fields(Facts)},
            commitment=secret and commitment(secret),
            secret=None if self.embargoed(today) else secret,
            downtime=downtime,
        )
