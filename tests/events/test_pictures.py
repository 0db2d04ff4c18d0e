from dataclasses import replace
from itertools import combinations

import pytest

from render.canvas.raster import SIZE_LIMIT, png
from render.canvas.scene import WIDTH
from render.events.bracket import Bracket, Pairing, Side, bracket_scene
from render.events.league import LeaguePage, league_scene
from render.events.podium import Podium, PodiumStep, podium_scene
from render.events.scorecard import Entry, ScorecardSheet, scorecard_scene
from render.events.standings import (
    Mark,
    StandingsPage,
    StandingsRow,
    entrants_scene,
    standings_scene,
)
from tests.render.samples import written

LONG = "Wilhelmina Wombwell"


def bracket(rounds):
    tie = Pairing((Side(LONG, 64, "2", won=True), Side(LONG, 33, "1", out=True)), live=True)
    return Bracket("Cup", "Final", tuple((tie,) * 2**n for n in reversed(range(rounds))))


def league(players):
    marks = (Mark.SKUNK, Mark.WIN, Mark.LOSS, Mark.LIVE, Mark.NONE) * 4
    row = StandingsRow(players, LONG, ("57", "−1234"), marks[:players])
    rows = (row,) * min(players, 13)
    return LeaguePage("W" * 60, "190 of 190 played · 2/2", (LONG,) * players, rows)


ROWS = tuple(StandingsRow(n, LONG, ("27", "9", "−1234"), (*Mark,) * 3) for n in range(1, 15))
CARD = ScorecardSheet(
    LONG, "Club", (Entry("1", LONG, 3, 35, True), Entry("2", "Bo", 0, -8)), "3/1", ""
)
SCENES = {
    "standings": standings_scene(
        StandingsPage("W" * 60, "Round 1", ("Pts", "Won", "Spread"), ROWS)
    ),
    **{f"entrants {n}": entrants_scene("Club", "", (LONG,) * n) for n in (0, 14, 64)},
    **{f"bracket {n}": bracket_scene(bracket(n)) for n in (1, 2, 3, 4)},
    **{f"league {n}": league_scene(league(n)) for n in (2, 9, 13, 20)},
    "scorecard": scorecard_scene(CARD),
    "scorecard 19": scorecard_scene(replace(CARD, entries=(Entry("1", LONG, 0, -121),) * 19)),
    **{
        f"podium {n}": podium_scene(
            Podium(
                "Club", "", tuple(PodiumStep(p, (LONG,) * n, "27/9 +234") for p in (1, 2, 3)), "9"
            )
        )
        for n in (1, 2, 8)
    },
}


@pytest.mark.parametrize("name", SCENES)
def test_the_longest_names_neither_collide_nor_leave_the_picture(name):
    scene, lines = SCENES[name], []
    for sprite, x, y, _ in scene.placed:
        if sprite.ink:
            left, top, right, bottom = sprite.paint(*sprite.args).getbbox()
            lines.append((x + left, y + top, x + right, y + bottom))
    assert all(a >= 0 and b >= 0 and c <= WIDTH and d <= scene.height for a, b, c, d in lines)
    for a, b in combinations(lines, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    assert scene.height <= (870 if name == "entrants 64" else 829)
    assert len(png(scene)) < SIZE_LIMIT


def test_a_scorecard_totals_its_columns():
    lines = written(SCENES["scorecard"])
    assert lines[lines.index("Total") :][:4] == ["Total", "3", "35", "8"]


def test_a_long_scorecard_has_every_game_in_its_two_halves():
    entries = tuple(Entry(str(n), f"P{n}", 2, n) for n in range(1, 12))
    lines = written(scorecard_scene(replace(CARD, entries=entries)))
    for n in range(1, 12):
        assert lines[lines.index(f"P{n}") :][:3] == [f"P{n}", "2", f"+{n}"]


def test_a_crowded_step_says_how_many_more_share_it():
    assert "and 6 more" in written(SCENES["podium 8"])
