"""A game's frames, for every kind of game."""

from functools import partial
from itertools import pairwise
from random import Random

import pytest

from engine import Counting, Game, Resign, Rules
from engine.events import Played, Shown
from engine.frames import frames, seen_by

KINDS = [
    Rules(61, seats, counting)
    for seats in (2, 3, 4)
    for counting in Counting
    if (seats, counting) != (3, Counting.MUGGINS)
]


def played_at_random(rules, leaves_after=None):
    rng, game = Random(f"{rules}{leaves_after}"), Game.new(rules, f"frames {leaves_after}")
    while game.state.outcome is None:
        seat = game.state.waiting[0]
        if len(game.history) == leaves_after or len(game.history) == (leaves_after or -9) + 1:
            seat = next(n for n in range(rules.seats) if n not in [e.seat for e in game.state.left])
            game = game.apply(Resign(seat))
        else:
            game = game.apply(rng.choice(game.seat_view(seat).legal[:9]))
    return game


@pytest.mark.parametrize("leaves_after", [None, 2, 16])
@pytest.mark.parametrize("rules", KINDS, ids=str)
def test_frames_tell_every_event_once_and_every_peg_moves_by_its_news(rules, leaves_after):
    game = played_at_random(rules, leaves_after)
    found = frames(game)
    events = [event for moment in game.moments() for event in moment.events]
    assert [event for frame in found for event in frame.news] == events
    for last, frame in pairwise(found):
        for side, score in enumerate(frame.view.scores):
            told = sum(event.points for event in frame.news if rules.side(event.seat) == side)
            assert score == min(last.view.scores[side] + told, rules.target)
        assert sum(isinstance(event, Played | Shown) for event in frame.news) <= 1
        for event in frame.news:
            if isinstance(event, Played):
                assert frame.view.count == event.count and event.card in frame.choice.hand
            elif isinstance(event, Shown):
                assert frame.counted == (event.seat, event.show.cards, event.show.crib)
    assert found[-1].view.scores == game.state.scores
    assert [frame.view.outcome for frame in found] == [None] * (len(found) - 1) + [
        game.state.outcome
    ]


def test_a_player_is_shown_no_card_before_they_saw_it():
    found = frames(played_at_random(Rules(61)))
    for frame, own in zip(found, map(partial(seen_by, seat=0), found), strict=True):
        shown = [event.show.cards for event in frame.view.events if isinstance(event, Shown)]
        public = {play.card for play in frame.view.plays}.union(*shown)
        cards = {card for some in (*own.hands, *own.thrown, own.crib) for card in some}
        assert cards == {*frame.hands[0], *frame.thrown[0]} | public
        assert own.choice is None or own.choice.seat == 0
