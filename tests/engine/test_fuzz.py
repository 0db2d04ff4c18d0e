"""Whatever is read gives a value or one of the engine's own errors, fit to print.

For a longer search with new examples: FUZZ_EXAMPLES=20000 pytest tests/engine/test_fuzz.py
"""

import json
import os
from contextlib import contextmanager
from copy import deepcopy
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine import DECK, CribbageError, Play, Rules, Throw, parse_cards, read_record, replay
from engine.cards import codes, spell
from engine.moves import notate, parse_move
from engine.nova import Level, choose
from engine.position import read_move, read_position, write_position
from engine.record import mismatches, write_record
from engine.typed import fits, read_typed
from tests.engine.games import VARIANTS, random_game

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 100)),
    derandomize="FUZZ_EXAMPLES" not in os.environ,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
# An alphabet of its own spares Hypothesis from building its Unicode tables on a first run.
PIECES = [
    *"0123456789AJQKTCDHSachs ,:\n\0\x1b♥♠\ufe0f\u202e\ud800ßﬃ⑩٣",
    "10",
    "of",
    "ace",
    "hearts",
    *("cut", "with ", "two ", "fives", "-", "**", "İ"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
ODDITIES = [None, True, False, 1.5, 1e300, float("nan"), -1, 10**30, "me", "you", "hand", [], {}]
leaves = st.sampled_from(codes(DECK)) | st.integers(0, 5) | st.sampled_from(ODDITIES) | texts
values = leaves | st.lists(leaves, max_size=3)


@contextmanager
def clear_errors_only():
    try:
        yield
    except CribbageError as error:
        assert str(error).isprintable() and len(str(error)) < 300


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def damaged(data, document):
    """A good document with a few values replaced, removed or swapped."""
    document = deepcopy(document)
    for _ in range(data.draw(st.integers(1, 3))):
        spots = list(places(document))
        place, key = data.draw(st.sampled_from(spots))
        match data.draw(st.sampled_from(["replace", "remove", "swap"])):
            case "replace":
                place[key] = deepcopy(data.draw(values))
            case "remove":
                del place[key]
            case "swap":
                other, other_key = data.draw(st.sampled_from(spots))
                place[key], other[other_key] = deepcopy(other[other_key]), deepcopy(place[key])
    return document


@fuzz
@given(texts)
def test_cards(text):
    with clear_errors_only():
        cards = parse_cards(text)
        assert parse_cards(spell(cards)) == cards


@fuzz
@given(texts)
def test_cards_without_suits(text):
    with clear_errors_only():
        fits(text, DECK[:2])
        cards = read_typed(text).cards
        assert len(set(cards)) == len(cards) and fits(text, cards)


@fuzz
@given(st.lists(st.sampled_from([*"01349xrotpcm\n", "5H", "TD"]), max_size=4).map("".join))
def test_stored_moves(text):
    with clear_errors_only():
        move = parse_move(text)
        assert parse_move(notate(move)) == move


@fuzz
@given(st.data())
def test_records(data):
    rules = data.draw(st.sampled_from(VARIANTS))
    good = write_record(random_game(rules, 1, leaving=0.02), "ABCD"[: rules.seats])
    del good["deals"][2:]
    with clear_errors_only():
        record = read_record(json.loads(json.dumps(damaged(data, good))))
        if record.proof:
            assert all(mismatch.isprintable() for mismatch in mismatches(record))
        game = replay(record)
        again = replay(read_record(write_record(game, record.players)))
        assert again.state == game.state


def positions():
    moments = random_game(Rules(), 0).moments()
    turns = [m for m in moments if isinstance(m.move, Throw | Play)]
    return [write_position(turn.before.seat_view(turn.move.seat), earlier=True) for turn in turns]


@fuzz
@given(st.data(), st.deferred(lambda: st.sampled_from(positions())))
def test_positions(data, good):
    view = None
    with clear_errors_only():
        view = read_position(json.dumps(damaged(data, good)))
    if view:
        assert choose(Level.MASTER, view, Random(0)) in view.legal


@fuzz
@given(st.dictionaries(st.sampled_from(["throw", "play", "pass"]), values))
def test_answers_from_other_programs(answer):
    with clear_errors_only():
        assert isinstance(read_move(json.dumps(answer), 0), Throw | Play)
