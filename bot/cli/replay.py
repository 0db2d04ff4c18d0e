"""`cribbage replay`: play records through the rules, and tell every point."""

import argparse
import json
from collections.abc import Iterator

from bot.cli._records import located_records, naming, player_names, side_names
from engine.calls import call_play, call_show
from engine.cards import spell
from engine.events import (
    Claimed,
    Ending,
    Event,
    Left,
    Muggins,
    Played,
    SaidGo,
    Shown,
    Slip,
    TookGo,
    Turned,
)
from engine.game import Game
from engine.moves import Deal
from engine.record import Record, replay
from engine.state import State

_SLIPS = {
    Slip.MISSED: "for missed points",
    Slip.OVERCLAIMED: "for too high a claim",
    Slip.FALSE_CALL: "for a false call",
}
_ENDINGS = {Ending.PEGGED_OUT: "", Ending.RESIGNED: " by resignation", Ending.TIMEOUT: " on time"}
_SKUNKS = ("", ", a skunk", ", a double skunk")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="records to replay, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a record")


def run(args: argparse.Namespace) -> int:
    for number, (where, record) in enumerate(located_records(args.file)):
        with naming(where):
            game = replay(record)
        if args.json:
            print(json.dumps(_as_json(game.state)))
            continue
        if number:
            print()
        for line in _story(record, game):
            print(line)
    return 0


def _as_json(state: State) -> dict[str, object]:
    outcome = state.outcome
    return {
        "scores": state.scores,
        "winner": outcome.winner if outcome else None,
        "skunk": outcome.skunk if outcome else 0,
        "margin": outcome.margin if outcome else None,
        "ended": outcome.ending if outcome else None,
        "deals": state.deal,
    }


def _story(record: Record, game: Game) -> Iterator[str]:
    names = player_names(record)
    for moment in game.moments():
        if isinstance(moment.move, Deal):
            state = moment.after
            yield f"Deal {state.deal}: {names[state.dealer]} deals at {_score(state)}"
        for event in moment.events:
            if words := _told(event):
                yield f"  {names[event.seat]} {words}"
    sides, outcome = side_names(record), game.state.outcome
    scores = ", ".join(f"{name} {n}" for name, n in zip(sides, game.state.scores, strict=True))
    if outcome is None:
        yield f"{scores}. Unfinished."
    else:
        how = _ENDINGS[outcome.ending] + _SKUNKS[outcome.skunk]
        yield f"{scores}. {sides[outcome.winner]} won{how}."


def _score(state: State) -> str:
    return "-".join(map(str, state.scores))


def _told(event: Event) -> str | None:
    match event:
        case Turned():
            return f"turns up {event.card}" + (": his heels for 2" if event.points else "")
        case Played():
            call = call_play(event.combinations)
            return f"plays {event.card} ({event.count})" + (f": {call}" if call else "")
        case SaidGo():
            return "says go"
        case TookGo():
            return "takes 1 for " + ("last card" if event.last_card else "the go")
        case Claimed():
            return f"claims {event.claim} and pegs {event.points}"
        case Shown(show=show):
            what = "the crib" if show.crib else "the hand"
            return f"shows {what} {spell(show.cards)} for {show.points}: {call_show(show)}"
        case Muggins():
            return f"takes {event.points} {_SLIPS[event.slip]}"
        case Left():
            return "runs out of time" if event.timeout else "resigns"
    return None
