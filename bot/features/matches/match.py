"""A match. Each game carries the score so far in its origin, so it needs no rows of its own."""

from dataclasses import dataclass, replace

from bot.games.news import Commit
from bot.games.origin import Origin, Tenure, Venue
from bot.games.table import Facts, Status, Table

KIND = "match"


@dataclass(frozen=True, slots=True)
class Match:
    """Its length, whether skunks are worth extra games, and the games won by each side."""

    best_of: int
    skunks: bool = False
    won: tuple[int, int] = (0, 0)

    @classmethod
    def before(cls, origin: Origin) -> "Match":
        """The match as it stood when the game with this origin was dealt."""
        notes = origin.notes
        won = notes["first_wins"], notes["second_wins"]
        return cls(notes["best_of"], bool(notes["skunks"]), won)

    @classmethod
    def at(cls, table: Facts) -> "Match":
        """The match as it stands at a table. Its game is counted once it is over."""
        match = cls.before(table.origin)
        if table.view is None or (outcome := table.view.outcome) is None:
            return match
        return match.after(outcome.winner, outcome.skunk)

    def after(self, winner: int, skunk: int = 0) -> "Match":
        """The match once that side has won another game. `skunk` is 1, or 2 for a double skunk."""
        won = list(self.won)
        won[winner] += 1 + (skunk if self.skunks else 0)
        return replace(self, won=(won[0], won[1]))

    @property
    def winner(self) -> int | None:
        """The side that has won more than half of the games, if either has."""
        most = max(self.won)
        return self.won.index(most) if most > self.best_of // 2 else None

    def as_origin(self, terms: Origin) -> Origin:
        notes = {"best_of": self.best_of, "skunks": int(self.skunks)}
        notes |= {"first_wins": self.won[0], "second_wins": self.won[1]}
        return replace(terms, kind=KIND, notes=notes)


def match_origin(terms: Origin, best_of: int, skunks: bool) -> Origin:
    """The origin of a first game. A best of one is no match."""
    return Match(best_of, skunks).as_origin(terms) if best_of > 1 else terms


def afresh(origin: Origin) -> Origin:
    """The origin of a rematch."""
    origin = origin.for_new_cards()
    if origin.kind != KIND:
        return origin
    return replace(Match.before(origin), won=(0, 0)).as_origin(origin)


def goes_on(table: Facts) -> bool:
    """Whether a match has another game after this one."""
    if table.origin.kind != KIND or table.status is not Status.OVER or table.view is None:
        return False
    walked_away = any(gone.timeout or table.rules.seats > 2 for gone in table.view.left)
    return Match.at(table).winner is None and not (table.conceded or walked_away)


class NextGameDealer:
    """Deals a match's next game in the transaction that ends the one before."""

    async def finished(self, commit: Commit, table: Table) -> None:
        if not goes_on(table):
            return
        yielded = table.venue.tenure is Tenure.YIELDED
        following = Table(
            venue=Venue(table.venue.guild_id) if yielded else table.venue,
            origin=Match.at(table).as_origin(table.origin.for_new_cards()),
            rules=table.rules,
            clock=table.clock,
            players=table.players,
            first_dealer=table.losers_deal(),
            follows=table.id,
        )
        await commit.open(following.at_level(table.next_level).dealt())
