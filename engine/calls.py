"""Scores in cribbage's own words."""

from collections.abc import Iterator, Sequence

from engine.scoring import Combination, Kind, Show, total

_SMALL = "nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_NUMBERS = f"{_SMALL} fifteen sixteen seventeen eighteen nineteen twenty".split()
_PAIRS = {2: "pair", 3: "pair royal", 4: "double pair royal"}
# By how many runs there are, and how long each is.
_SEVERAL_RUNS = {
    (2, 3): "a double run",
    (2, 4): "a double run of four",
    (3, 3): "a triple run",
    (4, 3): "a double double run",
}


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


def call_show(show: Show, brief: bool = False) -> str:
    """`fifteen two, fifteen four, and a double run is twelve`.

    A `brief` call has figures: `fifteen 2, 4, and a double run is 12`.
    """
    fifteens = sum(one.kind is Kind.FIFTEEN for one in show.combinations)
    phrases = [f"fifteen {in_words(2 * number)}" for number in range(1, fifteens + 1)]
    if brief and fifteens:
        phrases = ["fifteen 2", *(str(2 * number) for number in range(2, fifteens + 1))]
    running = 2 * fifteens
    for name, points in _after_fifteens(show):
        running += points
        phrases.append(f"{name} is {running if brief else in_words(running)}")
    if len(phrases) in (1, fifteens):
        return ", ".join(phrases) or "nothing"
    *first, last = phrases
    return f"{first[0]} and {last}" if len(first) == 1 else f"{', '.join(first)}, and {last}"


def _after_fifteens(show: Show) -> Iterator[tuple[str, int]]:
    """Each name that is called, with its points. One name may cover several combinations."""
    pairs = [one for one in show.combinations if one.kind is Kind.PAIR]
    runs = [one for one in show.combinations if one.kind is Kind.RUN]
    if len(runs) > 1:
        # Five cards leave no room for a pair outside the runs.
        yield _SEVERAL_RUNS[len(runs), runs[0].points], total(pairs + runs)
    elif [pair.points for pair in pairs] == [2, 2]:
        yield "two pair", 4
    else:
        yield from ((_spoken(one), one.points) for one in pairs + runs)
    for one in show.combinations:
        if one.kind in (Kind.FLUSH, Kind.NOBS):
            yield _spoken(one), one.points


def _spoken(combination: Combination) -> str:
    article = "a " if combination.kind in (Kind.PAIR, Kind.RUN, Kind.FLUSH) else ""
    return article + name_of(combination)
