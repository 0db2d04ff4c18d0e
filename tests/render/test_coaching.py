"""The coach's pictures of positions, rankings and marked charts."""

from dataclasses import replace

import pytest

from engine import Rules
from engine.frames import frames
from engine.nova.advice import Mistake, SeatReview
from engine.nova.coach import assess
from render.coaching.analysis import analysis_picture, analysis_scene
from render.coaching.position import answer_picture, position_scene
from render.coaching.replay import replay_scene
from render.coaching.review import review_scene
from tests.engine.test_frames import played_at_random
from tests.nova.table import dealt, pegging, to_move
from tests.render import samples
from tests.render.samples import faces, written

NAMES = ("Ann", "W" * 32)
HANDS = "7C 4D 9H KS 2C 2D", "6H 5S 8D QC 3C 3D"
THROWING = to_move(dealt(*HANDS, (88, 97)))
PEGGING = to_move(pegging(*HANDS, "AH", "7C", (88, 97)))
# A phone shrinks anything taller.
TALLEST = 829


@pytest.mark.parametrize("view", [THROWING, PEGGING])
def test_a_question_shows_what_the_player_saw_and_no_answer(view):
    scene = position_scene(view, NAMES, "Deal 1")
    seen = {*view.dealt, *view.public.pile, view.public.starter} - {None}
    assert {card for card, *_ in faces(scene)} == seen
    assert {"88", "97"} <= set(written(scene))
    assert not any("%" in line or line == "Best" for line in written(scene))


@pytest.mark.parametrize("view", [THROWING, PEGGING])
def test_an_answer_marks_the_best_move_and_the_mistake(view):
    found = assess(view, assess(view).options[-1].move)
    scene = position_scene(view, NAMES, "Deal 1", found)
    chances = {f"{found.options[n].chance:.1%}" for n in (0, -1)}
    assert {"Best", "Blunder", *chances} <= set(written(scene))
    assert scene.height <= TALLEST and len(answer_picture(found, NAMES, "")) < 60_000


@pytest.mark.parametrize("view", [THROWING, PEGGING])
def test_an_analysis_ranks_every_move_by_its_chance(view):
    found = assess(view)
    scene = analysis_scene(found)
    chances = [line for line in written(scene) if line.endswith("%") and "." in line]
    assert chances == [f"{option.chance:.1%}" for option in found.options]
    assert scene.height <= TALLEST and len(analysis_picture(found)) < 60_000


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_replays_frames_are_of_one_height_and_show_every_hand(seats):
    heights = set()
    for frame in frames(played_at_random(Rules(seats=seats)))[:24]:
        scene = replay_scene(frame, (NAMES * 2)[:seats])
        held = {card for cards in (*frame.hands, *frame.thrown) for card in cards}
        drawn = {card for card, *_ in faces(scene)}
        assert held <= drawn <= {*held, *frame.crib, frame.view.starter}
        heights.add(scene.height)
    assert len(heights) == 1 and max(heights) <= TALLEST


def test_the_chart_numbers_the_three_costliest_mistakes_apart():
    move = THROWING.legal[0]
    mistakes = (Mistake(1, (), (), move, move, 0.1, "", when=4.5),) * 5
    review = replace(samples.review(points=21), seats=(SeatReview(9, 50, 0.5, mistakes),) * 2)
    flags = review_scene(review, NAMES, (0,)).placed
    places = {(one.x, one.y) for one in flags if one.sprite.args[1:3] == (28, 800)}
    assert len(places) == 3
