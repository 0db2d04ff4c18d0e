"""What is known about each player's use of the clock, in the games that are live."""

import json
import logging
from dataclasses import dataclass, field
from typing import Any

from bot.games.store import DAMAGE, GameStore
from bot.games.time_rule import TurnProof

log = logging.getLogger(__name__)


@dataclass(slots=True)
class SeatTurns:
    """One seat's proof for its latest turn, and what lasts from turn to turn."""

    decision: str = ""
    proof: TurnProof = field(default_factory=TurnProof)
    overrun: float = 0  # the seconds of reserve that the latest turn took
    reserve_spent: float = 0  # in the turns before it
    opened: bool = False  # they have asked for their hand or tapped it


class Turns:
    """Every live game's `SeatTurns`, held in memory and saved along with the play clock.

    A crash can lose only proof, which gives a player more time.
    """

    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._by_game: dict[int, dict[int, SeatTurns]] = {}
        self._unsaved: set[int] = set()

    async def load(self) -> None:
        for game_id, text in await self._store.turns():
            try:
                self._by_game[game_id] = {each["seat"]: _read(each) for each in json.loads(text)}
            except DAMAGE:
                log.warning("The turns of game %d cannot be read, so they are forgiven", game_id)

    def of(self, game_id: int, seat: int, decision: str) -> SeatTurns:
        """A seat's record, moved on to this decision. Call `changed` after changing it."""
        turns = self._by_game.setdefault(game_id, {}).setdefault(seat, SeatTurns())
        if turns.decision != decision:
            turns.reserve_spent += turns.overrun
            turns.decision, turns.proof, turns.overrun = decision, TurnProof(), 0
        return turns

    def changed(self, game_id: int) -> None:
        self._unsaved.add(game_id)

    def forget(self, game_id: int) -> None:
        self._by_game.pop(game_id, None)

    def save(self) -> None:
        """Have the next transaction save whatever has changed."""
        while self._unsaved:
            game_id = self._unsaved.pop()
            seats = [_written(*each) for each in self._by_game.get(game_id, {}).items()]
            self._store.note_turns(game_id, json.dumps(seats) if seats else None)


def _written(seat: int, turns: SeatTurns) -> dict[str, object]:
    proof = turns.proof
    return {
        "seat": seat,
        "decision": turns.decision,
        "proof": {
            "shown_at": proof.shown_at,
            "warned_at": proof.warned_at,
            "shut_out_at": proof.shut_out_at,
            "recalled_at": proof.recalled_at,
            "used": proof.used,
        },
        "overrun": turns.overrun,
        "reserve_spent": turns.reserve_spent,
        "opened": turns.opened,
    }


def _read(stored: dict[str, Any]) -> SeatTurns:
    proof = TurnProof(
        shown_at=stored["proof"]["shown_at"],
        warned_at=stored["proof"]["warned_at"],
        shut_out_at=stored["proof"]["shut_out_at"],
        recalled_at=stored["proof"]["recalled_at"],
        used=stored["proof"]["used"],
    )
    spent = stored["overrun"], stored["reserve_spent"]
    return SeatTurns(stored["decision"], proof, *spent, stored["opened"])
