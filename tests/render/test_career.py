from dataclasses import replace

import pytest

from engine.nova.advice.wording import HABITS
from engine.scoring import count_typed
from render.canvas.raster import SIZE_LIMIT
from render.canvas.scene import TALLEST, WIDTH
from render.stats.career import Averages, CareerCard, WinLoss, career_picture, career_scene
from tests.render.samples import faces, written

LONG = CareerCard(
    name="W" * 32,
    subtitle="22,222 games · won the last 100 · 365-day daily streak",
    wins=12345,
    losses=9877,
    skunks_given=1234,
    skunks_taken=987,
    best_streak=100,
    best_margin=121,
    kinds=(WinLoss("Grandmaster Nova", 1234, 5678),) * 6,
    rivals=(WinLoss("W" * 32, 1000, 0), WinLoss("山田", 0, 3)) * 3,
    as_dealer=Averages(7.94, 3.5, 14.7),
    as_pone=Averages(8.2, 2.1),
    best_hand=count_typed("5H 5C 5S JD 5D"),
    throwing=(0, 100) * 15,
    pegging=(60, 70, 80),
    habits=tuple(sorted(HABITS.values(), key=len)[-3:]),
)
NOTHING = Averages(None, None)
RESIGNED_AT_ONCE = CareerCard(
    "Ann", "1 game", 0, 1, 0, 0, 0, 0, (WinLoss("People", 0, 1),), (), NOTHING, NOTHING, None
)


def test_a_career_shows_its_figures():
    scene = career_scene(LONG)
    assert {"12345–9877", "56% won", "7.9", "29 points", "50%", "70%"} <= {*written(scene)}
    assert tuple(line for line in written(scene) if line in HABITS.values()) == LONG.habits
    assert [card.code for card, *_ in faces(scene)] == ["5C", "5H", "5S", "JD", "5D"]


@pytest.mark.parametrize(
    "card", [LONG, RESIGNED_AT_ONCE, replace(LONG, throwing=(100,), pegging=())], ids=range(3)
)
def test_any_career_fits_a_phone(card):
    scene = career_scene(card)
    for sprite, x, y, _ in scene.placed:
        assert 0 <= x <= WIDTH - sprite.width and y + sprite.height <= scene.height <= TALLEST
    assert len(career_picture(card)) <= SIZE_LIMIT
