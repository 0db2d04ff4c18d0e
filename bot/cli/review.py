"""`cribbage review`: the coach's verdict on each record in a file."""

import argparse
import json
from collections.abc import Iterator, Sequence
from typing import Any

from bot.cli.records import located_records, naming, printable, side_names
from engine.cards import codes, spell
from engine.moves import Move, Play, Throw
from engine.nova import coach
from engine.nova.advice import Mistake, Review, SeatReview
from engine.position import write_move
from engine.record import replay

__all__ = ["add_arguments", "run"]

_LISTED = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="finished two-player games; - is stdin")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each record")


def run(args: argparse.Namespace) -> int:
    for number, (where, record) in enumerate(located_records(args.file)):
        with naming(where):
            game = replay(record)
            review = coach.review(game)
        scores = game.state.scores
        if args.json:
            print(json.dumps(_as_json(review, record.players, scores)), flush=True)
            continue
        if number:
            print()
        for line in _as_text(review, side_names(record), scores):
            print(printable(line))
    return 0


def _as_json(review: Review, names: Sequence[str], scores: Sequence[int]) -> dict[str, Any]:
    return {
        "scores": list(scores),
        "winner": _winner(review),
        "chances": list(review.chances),
        "deals": list(review.deals),
        "cards": review.cards,
        "play": review.play,
        "seats": [
            {
                "player": name,
                "decisions": seat.decisions,
                "accuracy": seat.accuracy,
                "lost": seat.lost,
                "mistakes": [_mistake_json(mistake) for mistake in seat.mistakes],
            }
            for name, seat in zip(names, review.seats, strict=True)
        ],
    }


def _mistake_json(mistake: Mistake) -> dict[str, Any]:
    return {
        "deal": mistake.deal,
        "hand": codes(mistake.hand),
        "pile": codes(mistake.pile),
        "move": write_move(mistake.move),
        "better": write_move(mistake.better),
        "cost": mistake.cost,
        "reason": mistake.reason,
    }


def _winner(review: Review) -> int:
    return 0 if review.chances[-1] else 1


def _as_text(review: Review, names: Sequence[str], scores: Sequence[int]) -> Iterator[str]:
    won = _winner(review)
    yield f"{names[won]} beat {names[1 - won]}, {scores[won]} to {scores[1 - won]}."
    # Everything is told from the winner's side.
    sign = -1 if won else 1
    start = won + sign * review.chances[0]
    after_deal = dict(zip(review.deals, review.chances, strict=True)).values()
    yield (
        f"{names[won]}'s chance began at {start:.0%}. The cards moved it by "
        f"{sign * review.cards:+z.0%} and the play by {sign * review.play:+z.0%}."
    )
    yield "After each deal: " + " ".join(f"{won + sign * chance:.0%}" for chance in after_deal)
    for name, seat in zip(names, review.seats, strict=True):
        yield ""
        yield from _seat_text(name, seat)


def _seat_text(name: str, seat: SeatReview) -> Iterator[str]:
    if seat.accuracy is None:
        yield f"{name} had no decisions to make."
        return
    yield (
        f"{name}: accuracy {seat.accuracy:.0f} over {seat.decisions} "
        f"decision{'s' * (seat.decisions != 1)}, giving up {seat.lost:.1%} in winning chances."
    )
    for mistake in seat.mistakes[:_LISTED]:
        if isinstance(mistake.move, Throw):
            did = f"threw {_cards(mistake.move)}"
        elif mistake.pile:
            did = f"played {_cards(mistake.move)} on {spell(mistake.pile)}"
        else:
            did = f"led {_cards(mistake.move)}"
        yield (
            f"  Deal {mistake.deal}, cost {mistake.cost:.1%}: holding {spell(mistake.hand)}, "
            f"{did}. Better: {_cards(mistake.better)}."
        )
        yield f"    {mistake.reason}"
    if len(seat.mistakes) > _LISTED:
        yield f"  And {len(seat.mistakes) - _LISTED} smaller; --json lists them all."


def _cards(move: Move) -> str:
    assert isinstance(move, Throw | Play)
    return spell(move.cards) if isinstance(move, Throw) else str(move.card)
