"""The score between two people: a line for their challenges and results, and a picture."""

from datetime import UTC, datetime

from bot.features.standings.members import names_of
from bot.features.standings.rivalry import HeadToHead, marks
from bot.features.standings.totals import Career
from bot.messaging.actions import NUMBER, action
from bot.messaging.screen import Picture, Screen, drawing
from bot.messaging.text import bare_name, escape, lines, plain_name, plural
from engine.cards import spell
from render.stats.rivalry import RivalryCard, rivalry_picture

# The server, or 0 for all their games, and then the two people.
RIVALRY = action("rivalry").taking(NUMBER).taking(NUMBER).taking(NUMBER)
_MOST_MARKS = 2


def tally_line(pair: HeadToHead) -> str:
    """`Ann leads Bob 16–9.`"""
    names, wins = _names(pair), pair.wins
    if wins[0] == wins[1]:
        return f"{names[0]} and {names[1]} are level at **{wins[0]}–{wins[1]}**."
    leader = wins.index(max(wins))
    return f"{names[leader]} leads {names[1 - leader]} **{max(wins)}–{min(wins)}**."


def result_line(pair: HeadToHead) -> str:
    return " ".join([tally_line(pair), *marks(pair, _names(pair))[:_MOST_MARKS]])


def rivalry_screen(pair: HeadToHead, everywhere: bool) -> Screen:
    names, where = _names(pair), "" if everywhere else " in this server"
    if not pair.games:
        return Screen(f"{names[0]} and {names[1]} have not finished a game together{where} yet.")
    careers = [pair.career(side) for side in (0, 1)]
    first = datetime.fromtimestamp(pair.games[0][0].ended_at, UTC)
    subtitle = f"{plural(len(pair.games), 'game')}{where} since {first.day} {first:%B %Y}"
    left, right = map(_figures, careers)
    figures = tuple((label, left[label], right[label]) for label in left)
    hands = tuple(career.best_show for career in careers)
    card = RivalryCard(names_of(pair.players, drawn=True), subtitle, pair.winners, figures, hands)
    bare = [bare_name(name) for name in names_of(pair.players)]
    facts = [f"{subtitle}.", f"Latest winners: {', '.join(bare[w] for w in pair.winners[-5:])}."]
    facts += [
        f"{label}: {bare[0]} {one}, {bare[1]} {other}."
        for label, one, other in figures
        if None not in (one, other)
    ]
    facts += [
        f"{name}'s best hand: {spell(show.cards)} with {show.starter}, for {show.points}."
        for name, show in zip(bare, hands, strict=True)
        if show
    ]
    picture = Picture("rivalry.png", " ".join(facts), drawing(rivalry_picture, card))
    spoken = lines(tally_line(pair), *map(escape, facts))
    return Screen(tally_line(pair), picture=picture, spoken=spoken)


def _names(pair: HeadToHead) -> list[str]:
    return [plain_name(name) for name in names_of(pair.players)]


def _figures(career: Career) -> dict[str, float | None]:
    def mean(*parts: str) -> float | None:
        value = career.mean(*parts)
        return None if value is None else round(value, 1)

    return {
        "Skunks": career.skunks_given + career.doubles_given,
        "Longest streak": career.best_streak,
        "Biggest win": career.best_margin,
        "Average hand": mean("dealer_hand", "pone_hand"),
        "Average crib": mean("crib"),
        "Average pegging": mean("dealer_pegging", "pone_pegging"),
    }
