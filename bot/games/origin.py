"""Where a table is played, and on whose terms."""

from dataclasses import dataclass
from enum import StrEnum


class Tenure(StrEnum):
    """What a table's channel is to it."""

    HOLDS = "holds"  # its own, once it is dealt: a second table must go elsewhere
    SHARES = "shares"  # it keeps no other table out
    YIELDED = "yielded"  # given up: the table stays where it is, and nothing more is posted


@dataclass(frozen=True, slots=True)
class Venue:
    """A channel, or with none, private to the players. Outside any server, `guild_id` is 0."""

    guild_id: int = 0
    channel_id: int = 0
    tenure: Tenure = Tenure.HOLDS
    own_thread: bool = False  # the bot opened it for this table, and archives it afterwards

    @property
    def is_public(self) -> bool:
        """Whether new messages about the table go to its channel."""
        return self.channel_id != 0 and self.tenure is not Tenure.YIELDED

    @property
    def is_held(self) -> bool:
        return self.channel_id != 0 and self.tenure is Tenure.HOLDS


class Hints(StrEnum):
    """Who may take a hint."""

    NEVER = "never"
    AGAINST_NOVA = "against nova"
    ALWAYS = "always"


@dataclass(frozen=True, slots=True, kw_only=True)
class Origin:
    """The feature that opened a table, and the terms that it set. The default is a plain game."""

    kind: str = ""
    key: str | None = None  # which of that feature's things the table belongs to
    notes: tuple[int, ...] = ()  # the feature's own, which the core stores and never reads
    rated: bool = True
    hints: Hints = Hints.AGAINST_NOVA
    level_fixed: bool = False
    rematch: bool = True
    resigning_loses_all: bool = False  # by every hole that was left, and not by the deficit
    forfeits: bool = False  # the clock runs against Nova too, and ends the game without a claim
    grace: int = 0  # extra seconds for each first move, to arrive in
    closes_at: float | None = None  # on the play clock; an unfinished game then has no result
