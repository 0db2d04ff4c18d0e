"""`cribbage count`: itemise a hand."""

import argparse
import json

from engine.calls import call_show, name_of
from engine.cards import codes, spell
from engine.scoring import Show
from engine.typed import read_show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards", nargs="+", metavar="CARD", help="four cards, then the starter; suits are optional"
    )
    parser.add_argument("--crib", action="store_true", help="count as a crib: no four-card flush")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    show, assumed = read_show(" ".join(args.cards), args.crib)
    if args.json:
        print(json.dumps(_as_json(show) | {"assumed": assumed}))
        return 0
    print(f"{'Crib' if show.crib else 'Hand'} {spell(show.cards)}, starter {show.starter}")
    for one in show.combinations:
        print(f"{one.points:4}  {name_of(one):18} {spell(one.cards)}")
    print(f"{show.points:4}  in all: {call_show(show)}")
    if assumed:
        print("Missing suits were made up, assuming no flush or nobs from them.")
    return 0


def _as_json(show: Show) -> dict[str, object]:
    return {
        "points": show.points,
        "hand": codes(show.cards),
        "starter": show.starter.code,
        "crib": show.crib,
        "combinations": [
            {"kind": one.kind, "cards": codes(one.cards), "points": one.points}
            for one in show.combinations
        ],
    }
