"""A player's stats and past games."""

from statistics import fmean

from bot.features.play.api import buttons
from bot.features.standings import results
from bot.features.standings.results import Tally
from bot.features.standings.totals import Career, Rivalry
from bot.features.standings.values import PAGE, PastGame, Stats
from bot.messaging.actions import SMALL_NUMBER, action
from bot.messaging.screen import Button, Picture, Screen, drawing, rows
from bot.messaging.text import bare_name, escape, lines, plain_name, plural, signed, timestamp
from engine.calls import listed
from engine.cards import spell
from engine.nova import Level
from engine.scoring import count_typed
from render import count_picture

HISTORY = action("history").taking(SMALL_NUMBER)
KINDS = {
    results.PEOPLE: "People",
    **{level.value: f"{level.label} Nova" for level in Level},
    results.SHORT: "To 61",
    results.THREE: "Three players",
    results.PARTNERS: "Partners",
    results.HINTED: "With hints",
    results.FRIENDLY: "Friendly",
    results.DAILY: "Daily Match",
}
_BARS = "▁▂▃▄▅▆▇█"


def stats_screen(name: str, stats: Stats) -> Screen:
    who = plain_name(name)
    careers = {kind: stats.careers[kind] for kind in KINDS if kind in stats.careers}
    daily = f"**Daily Match** {stats.dailies} played · streak {plural(stats.daily_streak, 'day')}"
    if not careers:
        none = f"{who} has not finished a game in this server yet. Start one with `/cribbage`."
        return Screen(lines(none, daily if stats.dailies else None))
    everything, two_handed = Tally(), Tally()
    for kind, career in careers.items():
        everything.add(career)
        if kind not in (results.THREE, results.PARTNERS):
            two_handed.add(career)

    def total(field: str) -> int:
        return sum(getattr(career, field) for career in careers.values())

    best, picture = None, None
    if everything.best_cards:
        show = count_typed(everything.best_cards)
        best = f"**Best hand** {everything.best_hand}: {spell(show.cards)} with {show.starter}"
        # A crib's flush differs from a hand's, and a picture must never show the wrong total.
        if show.points != everything.best_hand:
            show = count_typed(everything.best_cards, crib=True)
        picture = Picture("best.png", best.replace("*", ""), drawing(count_picture, show))
    margin = max(career.best_margin for career in careers.values())
    text = lines(
        f"### {who}'s cribbage",
        *(f"**{KINDS[kind]}** {_record(c)} · {_streak(c)}" for kind, c in careers.items()),
        daily if stats.dailies else None,
        f"**Skunks** {total('skunks_given')} given, {total('skunks_taken')} taken",
        f"**Double skunks** {total('doubles_given')} given, {total('doubles_taken')} taken",
        f"**Best margin** {margin}" if margin else None,
        _means(two_handed, "As dealer", hand="dealer_hand", crib="crib", pegging="dealer_pegging"),
        _means(two_handed, "As pone", hand="pone_hand", pegging="pone_pegging"),
        _accuracy(stats.accuracy),
        "**Head to head**" if stats.rivals else None,
        *(f"> {plain_name(rival)}: {_record(record)}" for rival, record in stats.rivals),
        best,
    )
    return Screen(text, picture=picture)


def _record(record: Rivalry) -> str:
    return f"{record.wins}–{record.games - record.wins} ({signed(record.spread)})"


def _streak(career: Career) -> str:
    now = f"{'won' if career.streak > 0 else 'lost'} the last {abs(career.streak)}"
    return f"{now.removesuffix(' 1')}, best streak {career.best_streak}"


def _means(tally: Tally, role: str, **parts: str) -> str | None:
    means = {name: tally.mean(part) for name, part in parts.items()}
    known = [f"{name} {mean:.1f}" for name, mean in means.items() if mean is not None]
    return f"**{role}** {' · '.join(known)}" if known else None


def _accuracy(accuracy: tuple[float, ...]) -> str:
    if not accuracy:
        return "-# Review a game to start tracking accuracy."
    bars = "".join(_BARS[min(7, max(0, int((value - 20) / 10)))] for value in accuracy)
    over = plural(len(accuracy), "reviewed game")
    return (
        f"**Accuracy** {bars} latest {accuracy[-1]:.0f}%, mean {fmean(accuracy):.0f}% over {over}"
    )


def describe(game: PastGame, named: bool = False) -> str:
    """One past game with no markup, as its player would tell it."""
    result = game.result
    what = f"{'won' if result.won else 'lost'} by {abs(result.spread)}{' 🦨' * result.skunk}"
    kind = "" if result.kind == results.PEOPLE else f" · {KINDS[result.kind]}"
    others = listed([bare_name(name) for name in game.others])
    who = f"{bare_name(game.name)} " if named else ""
    return f"Game {result.game_id}{' (void)' * result.voided}: {who}{what}, playing {others}{kind}"


def history_screen(games: list[PastGame], page: int) -> Screen:
    if not games:
        return Screen("You have no finished games here yet. Start one with `/cribbage`.")
    shown = games[:PAGE]
    listing = [f"{timestamp(g.result.ended_at, 'd')} {escape(describe(g))[:160]}" for g in shown]
    options = tuple((describe(game)[:90], game.result.game_id) for game in shown)
    paging = [
        Button("Newer", HISTORY.id(page - 1)) if page else None,
        Button("Older", HISTORY.id(page + 1)) if len(games) > PAGE else None,
    ]
    menu = buttons.RECORD.menu("Get a game's record…", options)
    return Screen(lines("**Your games**", *listing), rows([menu], paging))
