"""`cribbage analyze`: rank every throw or card in a position."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from engine.cards import codes, spell
from engine.nova import coach
from engine.nova.advice import Assessment, Option, ThrowOption, cards_of
from engine.nova.advice.asked import read_asked
from engine.nova.advice.wording import explain, percent, situation, to_do
from engine.position import write_move, write_position


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("cards", nargs="+", metavar="CARD", help="the six cards dealt; suits are optional")
    add("--crib", action="store_true", default=None, help="it is your crib")
    add(
        "--score",
        default="",
        metavar="YOURS-THEIRS",
        help="the score now, or 0-0; * marks the dealer",
    )
    add("--to", type=int, choices=(61, 121), default=121, help="the length of the game")
    add("--json", action="store_true", help="print JSON")
    add = parser.add_argument_group("to ask about the pegging").add_argument
    add("--thrown", nargs="+", default=(), metavar="CARD", help="the two cards that you threw")
    add("--starter", nargs="+", default=(), metavar="CARD", help="the card that was cut")
    add("--pegged", nargs="*", default=(), metavar="CARD", help="both players' cards, in order")


def run(args: argparse.Namespace) -> int:
    asked = read_asked(
        " ".join(args.cards),
        args.crib,
        score=args.score,
        thrown=" ".join(args.thrown),
        starter=" ".join(args.starter),
        pegged=" ".join(args.pegged),
        target=args.to,
    )
    found = coach.assess(asked.view)
    if args.json:
        print(json.dumps(_as_json(found) | {"assumed": asked.assumed}))
        return 0
    print(*_as_text(found), sep="\n")
    if asked.assumed:
        print("Missing suits were made up, assuming no flush or nobs from them.")
    return 0


def _as_json(found: Assessment) -> dict[str, Any]:
    return {
        "position": write_position(found.view),
        "best": write_move(found.best.move),
        "reason": explain(found.lesson, found.view),
        "options": [write_move(option.move) | _figures(option) for option in found.options],
    }


def _figures(option: Option) -> dict[str, Any]:
    both = {"pegging": option.pegging, "chance": option.chance}
    if isinstance(option, ThrowOption):
        return {"keep": codes(option.keep), "hand": option.hand, "crib": option.crib} | both
    return {"scores": option.scores, "reply": option.reply} | both


def _as_text(found: Assessment) -> Iterator[str]:
    yield situation(found.view)
    if isinstance(found.best, ThrowOption):
        yield f"{'Throw':9}{'Keep':17}{'Hand':>5}{'Crib':>7}{'Pegging':>9}{'Wins':>8}"
    else:
        yield f"{'Play':6}{'Pegs':>4}{'They score':>12}{'Pegging':>9}{'Wins':>8}"
    for option in found.options:
        cards = spell(cards_of(option.move))
        if isinstance(option, ThrowOption):
            own = f"{cards:9}{spell(option.keep):17}{option.hand:5.1f}{option.crib:+7.1f}"
        else:
            own = f"{cards:6}{option.scores:4}{percent(option.reply):>12}"
        yield f"{own}{option.pegging:+z9.1f}{option.chance:8.1%}"
    yield f"Best: {to_do(found.best.move)}. {explain(found.lesson, found.view)}"
