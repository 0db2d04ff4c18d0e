"""What holds in every game of every variant."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice
from random import Random

import pytest

from engine import (
    DECK,
    Counting,
    Game,
    IllegalMove,
    Play,
    Resign,
    Rules,
    Throw,
    read_record,
    referee,
    replay,
)
from engine.events import Ending, Played, Shown, Threw
from engine.moves import Call, Claim, Cut, Deal, notate, parse_move
from engine.nova import Level, choose
from engine.position import read_move, read_position, write_move, write_position
from engine.record import mismatches, write_record
from engine.rules import Phase
from tests.engine.games import VARIANTS, random_game, variant_name

every_variant = pytest.mark.parametrize("rules", VARIANTS, ids=variant_name)
SIMPLE_LEVELS = (Level.CASUAL, Level.SMART, Level.MASTER)


def games(rules):
    whole = [random_game(rules, seed) for seed in (0, 2)]
    return whole + [random_game(rules, seed, leaving=0.02) for seed in (1, 3)]


def recorded(game):
    names = ["Ann", "Bob", "Cy", "Di"][: game.state.rules.seats]
    return read_record(json.loads(json.dumps(write_record(game, names))))


def as_recorded(state):
    """A record keeps neither the cards cut for deal nor who threw first."""

    def tidy(events):
        return sorted(events, key=lambda e: e.seat if isinstance(e, Threw) else state.rules.seats)

    events, last_deal = tidy(state.events), tidy(state.last_deal)
    return replace(state, cut=(), crib=sorted(state.crib), events=events, last_deal=last_deal)


@every_variant
def test_games_end_with_every_point_accounted_for(rules):
    for game in games(rules):
        points, dealers = [0] * rules.sides, []
        for before, move, after, events in game.moments():
            assert max(before.scores) < rules.target
            assert all(after.seat_view(seat).legal for seat in after.waiting)
            for event in events:
                assert not event.points or max(points) < rules.target
                points[rules.side(event.seat)] += event.points
            assert after.scores == tuple(min(n, rules.target) for n in points)
            if isinstance(move, Deal):
                assert not any(before.hands)
                dealers.append(after.dealer)
        assert dealers == [(dealers[0] + n) % rules.seats for n in range(len(dealers))]
        outcome = game.state.outcome
        assert (points[outcome.winner] >= rules.target) == (outcome.ending is Ending.PEGGED_OUT)


@pytest.mark.parametrize("rules", [Rules(61, 2, Counting.MUGGINS), Rules(61, 3)], ids=variant_name)
def test_the_referee_accepts_exactly_the_moves_that_a_view_offers(rules):
    for moment in islice(random_game(rules, 0).moments(), 30):
        state, untouched = moment.after, replace(moment.after)
        for seat in range(rules.seats):
            cards = {*state.dealt[seat], *state.dealt[seat - 1][:1]}
            throws = (some for size in range(4) for some in combinations(cards, size))
            tried = [Cut(seat), *(Throw(seat, some) for some in throws)]
            tried += [move for c in cards for move in (Play(seat, c), Throw(seat, (c, c)))]
            tried += [kind(seat, points) for kind in (Claim, Call) for points in range(-1, 31)]
            accepted = set()
            for move in tried:
                with suppress(IllegalMove):
                    referee.apply(state, move)
                    accepted.add(move)
            assert accepted == set(state.seat_view(seat).legal)
        assert state == untouched


@every_variant
def test_a_decision_is_never_asked_twice(rules):
    for game in games(rules):
        answers = [
            (moment.before.public_view().decision, moment.move.seat)
            for moment in game.moments()
            if moment.before.waiting and not isinstance(moment.move, Resign)
        ]
        assert len(answers) == len(set(answers))


@every_variant
def test_stored_moves_and_records_replay_to_the_same_state(rules):
    for game in games(rules):
        again = Game.new(rules, game.secret, None if game.opening.cut else game.opening.dealer)
        for text in map(notate, game.moves):
            again = again.apply(parse_move(text))
        assert again == game
        assert as_recorded(replay(recorded(game)).state) == as_recorded(game.state)
    assert list(mismatches(recorded(game))) == []


@pytest.mark.parametrize("rules", [v for v in VARIANTS if v.target == 61], ids=variant_name)
def test_a_record_replays_wherever_the_game_stops_or_someone_leaves(rules):
    whole, rng = random_game(rules, 0), Random(1)
    game = Game.new(rules, whole.secret, whole.opening.dealer)
    for move in whole.moves:
        stopped = game
        for seat in rng.sample(range(rules.seats), rules.seats):
            assert as_recorded(replay(recorded(stopped)).state) == as_recorded(stopped.state)
            if stopped.state.outcome:
                break
            stopped = stopped.apply(Resign(seat, timeout=rng.random() < 0.5))
        if game.state.deal == 2:
            break
        game = game.apply(move)


def with_other_hidden_cards(moments, seat, rng):
    """The same deal so far, played again with different cards wherever `seat` cannot see."""
    state = moments[-1].after
    plays = [event for event in state.events if isinstance(event, Played)]
    seen = {*state.dealt[seat], state.starter, *(play.card for play in plays)}
    seen |= {card for e in state.events if isinstance(e, Shown) for card in e.show.cards}
    seen |= set(state.face_up.cards if state.face_up else ())
    unseen = [card for card in DECK if card not in seen]
    # Past 21, who can play is public knowledge about held cards, so those keep their values.
    telling = any(play.count > 21 for play in plays)
    swaps = {card: card for card in seen}
    for value in range(1, 11) if telling else [None]:
        group = [card for card in unseen if value in (None, card.value)]
        swaps |= zip(group, rng.sample(group, len(group)), strict=True)
    other = moments[0].before
    for _, move, _, _ in moments:
        if isinstance(move, Deal):
            hands = tuple(tuple(swaps[card] for card in hand) for hand in move.hands)
            move = Deal(hands, move.blind and swaps[move.blind])
        elif isinstance(move, Throw):
            move = Throw(move.seat, tuple(swaps[card] for card in move.cards))
        other, _ = referee.apply(other, move)
    return other


@every_variant
def test_hidden_cards_change_neither_a_view_nor_novas_move(rules):
    rng, changed, decisions = Random(2), 0, 0
    for moment in random_game(rules, 0).moments():
        if isinstance(moment.move, Deal):
            so_far = []
        so_far.append(moment)
        state = moment.after
        if state.deal > 3:
            break
        seat = rng.choice([*state.waiting, rng.randrange(rules.seats)])
        other = with_other_hidden_cards(so_far, seat, rng)
        changed += other != state
        assert other.seat_view(seat) == state.seat_view(seat)
        for level in SIMPLE_LEVELS if seat in state.waiting else ():
            move = choose(level, state.seat_view(seat), Random(3))
            assert move == choose(level, other.seat_view(seat), Random(3))
            assert move in state.seat_view(seat).legal
            decisions += 1
    assert changed > 10 and decisions > 10


def test_positions_carry_everything_that_a_move_depends_on():
    for seed in range(15):
        for before, move, _, _ in random_game(Rules(), seed).moments():
            if not isinstance(move, Throw | Play):
                continue
            view = before.seat_view(move.seat)
            assert "earlier" not in write_position(view)
            position = write_position(view, earlier=True)
            assert len(position["earlier"]) == min(before.deal - 1, 16)
            read = read_position(json.dumps(position))
            assert write_position(read, earlier=True) == position
            assert (read.dealt, read.public.pile) == (view.dealt, view.public.pile)
            assert [write_move(m) for m in read.legal] == [write_move(m) for m in view.legal]
            assert read_move(json.dumps(write_move(move)), move.seat) == move
            if before.phase is Phase.PEG:
                assert read.public.held[1] == view.public.held[1 - move.seat]
                assert [p.points for p in read.public.plays] == [
                    p.points for p in view.public.plays
                ]
