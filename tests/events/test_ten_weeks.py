"""A club's season of ten Tuesdays in Los Angeles, judged from the pegs and the calendar alone."""

from collections import Counter
from datetime import datetime

from tests.bot.club import said
from tests.events.evening import ids, rows_of

MINUTE = 60
# The third week is moved to Thursday, 10 February is skipped, and the clocks change on 8 March.
STARTS = [
    int(datetime.fromisoformat(f"2026-{start}").timestamp())
    for start in (
        "01-06 19:30-08:00",
        "01-13 19:30-08:00",
        "01-22 20:00-08:00",
        "01-27 19:30-08:00",
        "02-03 19:30-08:00",
        "02-17 19:30-08:00",
        "02-24 19:30-08:00",
        "03-03 19:30-08:00",
        "03-10 19:30-07:00",
        "03-17 19:30-07:00",
    )
]
LINE = 3  # 12 in nine games is 2⅔ in two
LATE = {2: "Dan", 6: "Ann", 9: "Bob"}  # by week: they come during the first round
NO_SHOW = {4: "Cat", 6: "Bob", 10: "Ann"}  # they sign up, and never come


def merits(tables):
    """Each person's game points, wins, spread and plus points."""
    totals = {}
    for table in tables:
        scores = table.view.scores
        for name, own, other in zip(table.names, scores, scores[::-1], strict=True):
            points = 0 if own < 121 else 3 if other < 91 else 2
            game = points, own == 121, own - other, max(own - other, 0)
            totals[name] = [a + b for a, b in zip(totals.get(name, [0] * 4), game, strict=True)]
    totals.pop("Nova", None)
    return totals


async def play_week(evening, week):
    club, start = evening.club, STARTS[week - 1]
    everyone = {who.name: who for who in evening.players}
    away = [everyone[name] for name in (LATE.get(week), NO_SHOW.get(week)) if name]
    assert f"Starts <t:{start}:F>" in evening.board.content

    await club.wait(start - 16 * MINUTE - club.core.clock.now())
    assert len(evening.pinged("Check in")) == week - 1
    await club.wait(2 * MINUTE)
    assert evening.pinged("Check in")[week - 1 :] == [ids(*evening.players)]
    for who in evening.players:
        if who not in away:
            await evening.tap(who, "Check in")
    await club.wait(13 * MINUTE)
    assert await evening.live() == []
    await club.wait(MINUTE + 1)

    if away:
        assert evening.pinged("It began without")[-1] == ids(*away)
    if week in LATE:
        assert "next round" in said(await evening.tap(everyone[LATE[week]], "Join"))
    tables = await evening.play_out()
    games = Counter(name for table in tables for name in table.names)
    missed = {LATE.get(week): 1, NO_SHOW.get(week): 2}
    assert all(games[name] == 2 - missed.get(name, 0) for name in everyone)
    return merits(tables)


async def test_ten_weeks_with_one_moved_one_skipped_summer_time_latecomers_and_no_shows(
    evening, club
):
    evening.in_full = True
    await evening.command("timezone", zone="Los Angeles")
    await evening.command("night", name="Tuesday crib", starts="Tue 19:30", weekly=True, games=2)
    earned, won = {who.name: [] for who in evening.players}, Counter()
    for week in range(1, 11):
        for who in evening.players:
            await evening.tap(who, "Join")
        if week == 2:
            await evening.command("edit", skip="10 Feb")
        if week == 3:
            await evening.command("edit", starts="22 Jan 8pm")
            assert evening.pinged("has changed it") == [ids(*evening.players)]
        if week == 7:
            await club.restart(down_for=3600)
        night = await play_week(evening, week)
        for name, merit in night.items():
            earned[name].append(merit[0] if merit[0] >= LINE else 0)
            won[name] += merit == max(night.values())
        assert len(evening.pictured("podium.png")) == len(evening.pinged("Sign-up is open")) == week

    totals = {name: (sum(own), won[name], max(own)) for name, own in earned.items()}
    ranked = sorted(totals, key=totals.get, reverse=True)
    panel = (await evening.command("season")).response.message
    exported = await rows_of(await club.tap(evening.host, panel, "Export"))
    columns = "player", "season_points", "nights_won", "best_night", "nights"
    assert [[row[column] for column in columns] for row in exported] == [
        [name, *map(str, totals[name]), str(len(earned[name]))] for name in ranked
    ]
    asked = await club.tap(evening.host, panel, "End the season")
    await club.tap(evening.host, asked.response.message, "End the season")
    assert f"**{ranked[0]}** is the club's champion for season 1" in evening.text
