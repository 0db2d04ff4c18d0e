"""Scores in cribbage's own words."""

from collections.abc import Sequence

from engine.scoring import Combination, Kind, Show, total

_SMALL = "nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_NUMBERS = f"{_SMALL} fifteen sixteen seventeen eighteen nineteen twenty".split()
_PAIRS = {2: "pair", 3: "pair royal", 4: "double pair royal"}


def in_words(number: int) -> str:
    return _NUMBERS[number] if number <= 20 else f"twenty-{_NUMBERS[number - 20]}"


def name_of(combination: Combination) -> str:
    """`fifteen`, `pair royal`, `run of three`, `his nobs`."""
    match combination.kind:
        case Kind.PAIR:
            return _PAIRS[len(combination.cards)]
        case Kind.RUN:
            return f"run of {in_words(combination.points)}"
        case Kind.NOBS:
            return "his nobs"
    return combination.kind.value


def listed(phrases: Sequence[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def call_play(found: Sequence[Combination]) -> str:
    """`fifteen and a run of three for 5`, or nothing for a card that does not score."""
    return f"{listed([_spoken(one) for one in found])} for {total(found)}" if found else ""


def call_show(show: Show) -> str:
    """`fifteen two, fifteen four and a pair is six`."""
    phrases = []
    running = 0
    for combination in show.combinations:
        running += combination.points
        if combination.kind is Kind.FIFTEEN:
            phrases.append(f"fifteen {in_words(running)}")
        else:
            phrases.append(f"{_spoken(combination)} is {in_words(running)}")
    return listed(phrases) or "nothing"


def _spoken(combination: Combination) -> str:
    article = "a " if combination.kind in (Kind.PAIR, Kind.RUN, Kind.FLUSH) else ""
    return article + name_of(combination)
