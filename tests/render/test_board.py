from dataclasses import replace
from itertools import pairwise
from math import dist

import pytest

from engine.rules import Rules
from render import SEAT_MARKS, table_picture
from render.art import wood
from render.art.track import Track
from render.canvas.palette import BURNT, SIDES, SIDES_DEEP
from render.game.table import table_scene
from tests.render.samples import NAMES, opened, played

BOARDS = [Rules(), Rules(target=61), Rules(seats=3), Rules(seats=3, target=61)]


def board_at(rules, scores, back_pegs):
    """A function from a side and a hole, and an offset from it, to the colour drawn there."""
    view = replace(played(rules)[0].public_view(), scores=scores, back_pegs=back_pegs)
    track, image = Track.of(rules), opened(table_picture(view, NAMES))
    board = next(p for p in table_scene(view, NAMES).placed if p.sprite == wood.board(track))

    def colour(side, number, across=0, down=0):
        x, y = track.hole(side, number)
        return image.getpixel((board.x + x + across, board.y + y + down))

    return colour


@pytest.mark.parametrize("rules", BOARDS, ids=str)
def test_pegs_are_where_the_scores_say(rules):
    track = Track.of(rules)
    for lead in (14, track.per_street, track.per_street + 1, rules.target - 1, rules.target):
        scores = tuple(lead - 4 * side for side in range(rules.sides))
        backs = tuple(score - 3 for score in scores)
        colour = board_at(rules, scores, backs)
        for side in range(rules.sides):
            holes = range(1, rules.target + 1)
            assert [n for n in holes if colour(side, n, 0, 1) == SIDES[side]] == [scores[side]]
            behind = range(1, scores[side] - 1)
            assert [n for n in behind if colour(side, n) == SIDES_DEEP[side]] == [backs[side]]


def test_both_pegs_wait_at_the_start():
    colour = board_at(Rules(), (0, 0), (0, 0))
    for side in (0, 1):
        assert (colour(side, 0, 0, 1), colour(side, -1)) == (SIDES[side], SIDES_DEEP[side])


def test_a_lane_is_stained_as_far_as_its_front_peg():
    colour = board_at(Rules(), (55, 100), (55, 100))
    for side, score in enumerate((55, 100)):
        clear = [n for n in range(1, 121) if abs(n - score) > 2]
        stained = [n for n in clear if colour(side, n, 0, 6) == SIDES_DEEP[side]]
        assert stained == [n for n in clear if n < score]


@pytest.mark.parametrize("rules", BOARDS, ids=str)
def test_holes_come_in_fives(rules):
    track = Track.of(rules)
    holes = [track.hole(0, number) for number in range(1, rules.target)]
    gaps = [dist(*pair) for pair in pairwise(holes)]
    wide = [number for number, gap in enumerate(gaps, 1) if gap > 1.3 * min(gaps)]
    assert wide == list(range(5, rules.target - 1, 5))


@pytest.mark.parametrize(("rules", "lines"), [*zip(BOARDS, ([60, 90], [30], [], []), strict=True)])
def test_skunk_lines_follow_the_last_skunked_hole(rules, lines):
    track, start = Track.of(rules), (0,) * rules.sides
    colour = board_at(rules, start, start)
    ends = [n for n in range(5, rules.target - 1, 5) if n % track.per_street]
    across = {n: track.line_after(n) - track.hole(0, n)[0] for n in ends}
    assert [n for n in ends if colour(0, n, across[n]) == BURNT] == lines


def test_there_is_a_mark_for_every_colour_of_peg():
    assert len(set(SEAT_MARKS)) == len(SIDES)
