from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

import render
from engine.cards import parse_cards
from engine.nova import coach
from engine.nova.advice import SeatReview
from engine.rules import Rules
from render.canvas import glyphs, raster
from render.canvas.palette import COLOURS
from render.canvas.scene import WIDTH
from render.canvas.text import lettering
from render.coaching.review import review_scene, throws_scene
from render.game.table import hand_scene, table_scene
from render.stats.leaderboard import leaderboard_scene
from tests.render import samples
from tests.render.samples import NAMES, loss, opened, played, written


def test_the_leaderboard_shows_every_cell_and_the_askers_row():
    board = samples.leaderboard()
    lines = written(leaderboard_scene(board))
    for row in (*board.rows, board.own):
        assert {str(row.place), *row.cells} <= set(lines)
    assert {"Newcomer", "Player 8", *board.columns} <= set(lines)
    assert len(render.leaderboard_picture(board)) < 60_000


def test_an_empty_leaderboard_says_so():
    board = replace(samples.leaderboard(), rows=(), own=None)
    assert "No games here yet" in written(leaderboard_scene(board))
    assert opened(render.leaderboard_picture(board)).width == WIDTH


@pytest.mark.parametrize("points", [2, 100, 400])
def test_a_review_of_any_length_has_both_accuracies(points):
    review = samples.review(points=points)
    review = replace(review, seats=(review.seats[0], SeatReview(0, None, 0, ())))
    assert {"87%", "–", "1"} <= set(written(review_scene(review, NAMES)))
    assert len(render.review_picture(review, NAMES)) < 60_000


@pytest.mark.parametrize(("chance", "side"), [(0.9, 0), (0.1, 1)])
def test_the_chart_is_filled_in_the_leaders_colour(chance, side):
    review = replace(samples.review(), chances=(chance,) * 100)
    chart = opened(render.review_picture(review, NAMES)).crop((130, 140, 730, 410))
    red, _, blue = ImageStat.Stat(chart).mean
    assert (red < blue) == side


@pytest.mark.parametrize("own_crib", [True, False])
def test_throws_are_ranked_best_first(own_crib):
    throws = samples.throws(3, own_crib)
    lines = written(throws_scene(throws, own_crib))
    ranked = sorted(throws, key=lambda throw: -throw.total)
    totals = [float(line.replace("−", "-")) for line in lines[13::8]]
    assert totals == [round(throw.total, 2) for throw in ranked]
    assert lines[7:11] == [card.rank_name for card in ranked[0].keep]
    shown = [card for card, *_ in samples.faces(throws_scene(throws, own_crib))]
    assert shown == [card for throw in ranked for card in throw.throw]
    assert len(render.throws_picture(throws, own_crib)) < 60_000


def test_a_keep_of_one_suit_is_marked_as_a_flush():
    throws = coach.analyze(parse_cards("2H 4H 8H QH 5C KS"), True)
    assert written(throws_scene(throws, True)).count("flush") == 1


@pytest.mark.parametrize("text", ["WJj_fifteen 15", "Дмитрий Ẫ", "AVTo “y” – 0.75"])
@pytest.mark.parametrize(("size", "weight"), [(24, 500), (72, 800)])
def test_a_line_of_cached_glyphs_is_the_line_that_freetype_sets(text, size, weight):
    line = lettering(text, size, weight)
    whole = Image.new("L", (2 * line.width, 2 * line.height))
    baseline = 2 * round(line.height // 2 + size * 0.727 / 2)
    ImageDraw.Draw(whole).text((8, baseline), text, 255, glyphs._font(size, weight), anchor="ls")
    error = ImageChops.difference(line, whole.reduce(2))
    assert ImageStat.Stat(error).sum[0] < ImageStat.Stat(line).sum[0] / 200


def test_the_palette_loses_little_against_true_colour():
    assert len(COLOURS) <= 256
    for game in played(Rules())[50:60:5]:
        for scene in (table_scene(game.public_view(), NAMES), hand_scene(game.seat_view(0), NAMES)):
            decibels, far_out = loss(raster.png(scene), scene)
            assert decibels > 35
            assert far_out < 0.002
