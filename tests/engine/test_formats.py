"""Records and positions: what must read for ever, and what is refused."""

import json
from pathlib import Path

import pytest

from engine import CribbageError, Game, Malformed, read_record, replay, write_record
from engine.events import Ending, Outcome
from engine.moves import notate, parse_move
from engine.position import read_position
from engine.record import mismatches

# Games as servers have stored them. Never edit these files: add to them.
FROZEN = Path(__file__).with_name("frozen")
FROZEN_RESULTS = [
    ((121, 97), Outcome(0, 24, 0, Ending.PEGGED_OUT)),
    ((22, 5, 11), Outcome(2, 10, 0, Ending.TIMEOUT)),
    ((61, 36), Outcome(0, 25, 0, Ending.PEGGED_OUT)),
    ((6, 0), Outcome(1, 10, 0, Ending.RESIGNED)),
]
DEAL = {
    "dealt": [["4C", "5H", "6D", "KS", "9C", "2S"], ["6H", "7S", "8D", "QC", "AH", "3D"]],
    "thrown": [["9C", "2S"], ["AH", "3D"]],
    "starter": "TC",
    "played": ["4C", "6H", "5H"],
}
RECORD = {
    "format": "cribbage-game/1",
    "rules": {"target": 121},
    "players": ["Ann", "Bob"],
    "dealer": 1,
    "start": [117, 110],
    "deals": [DEAL],
}
POSITION = {
    "hand": ["5H", "6D", "KS"],
    "dealer": False,
    "scores": [117, 110],
    "thrown": ["9C", "2S"],
    "starter": "TC",
    "played": [["me", "4C"], ["you", "6H"]],
}


@pytest.mark.parametrize("number", range(len(FROZEN_RESULTS)))
def test_stored_games_replay_for_ever(number):
    data = json.loads((FROZEN / "records.jsonl").read_text().splitlines()[number])
    moves = (FROZEN / "moves.txt").read_text().splitlines()[number].split()
    record = read_record(data)
    dealer = None if record.proof.cut else record.opening.dealer
    game = Game.new(record.opening.rules, record.proof.secret, dealer)
    for move in moves:
        game = game.apply(parse_move(move))
    for state in (game.state, replay(record).state):
        assert (state.scores, state.outcome) == FROZEN_RESULTS[number]
    assert [notate(move) for move in game.moves] == moves
    assert write_record(game, record.players) == data
    assert not list(mismatches(record))


def test_older_versions_are_still_read_once_there_are_newer(monkeypatch):
    data = json.loads((FROZEN / "records.jsonl").read_text().splitlines()[0])
    monkeypatch.setattr("engine.record.READABLE_RULES", range(1, 3))
    monkeypatch.setattr("engine.shuffle.READABLE_SHUFFLES", range(1, 3))
    assert replay(read_record(data)).state.scores == FROZEN_RESULTS[0][0]
    assert read_record(data | {"rules": {"version": 2}}).players == tuple(data["players"])


def test_a_record_written_by_hand():
    state = replay(read_record(RECORD)).state
    assert (state.scores, state.outcome.winner, state.outcome.skunk) == ((121, 110), 0, 0)
    assert replay(read_record(RECORD | {"start": None})).state.outcome is None


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"played": ["6H"]}, "seat 0, whose turn it is, cannot play 6H"),
        ({"played": ["9C"]}, "cannot play 9C. 9♣ is not in their hand"),
        ({"played": ["4C", "6H", "4C"]}, "cannot play 4C"),
        ({"played": ["KS", "QC", "4C", "8D"]}, "8♦ would take the count to 32"),
        ({"played": ["4C", "6H", "5H", "7S"]}, "nobody can play 7S. The game is over"),
        ({"played": ["4C", "6X"]}, '"played": “6X” is not a card'),
        ({"starter": "KS"}, "KS cannot be turned up"),
        ({"starter": None}, "nobody can play 4C.*waiting for the starter"),
        ({"thrown": [["9C", "AH"], ["AH", "3D"]]}, "seat 0 cannot throw AH 9C"),
        ({"thrown": [["9C"], ["AH", "3D"]]}, "exactly two"),
        ({"dealt": [DEAL["dealt"][0]] * 2}, "4C is dealt twice"),
        ({"dealt": [DEAL["dealt"][0], ["6H"]]}, "dealt 6 cards, not 6, 1"),
        ({"blind": "JD"}, "blind card"),
        ({"played": [], "claims": [4]}, "cannot claim"),
        ({"left": [{"seat": 0, "after": 0, "timeout": "no"}]}, '"timeout" must be true or false'),
    ],
)
def test_an_impossible_deal_is_refused_by_deal_and_card(change, words):
    with pytest.raises(CribbageError, match=f"^Deal 1: .*{words}"):
        replay(read_record(RECORD | {"deals": [DEAL | change]}))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": None}, "not a game record"),
        ({"format": "cribbage-game/2"}, "newer release"),
        ({"rules": {"version": 2}}, '"rules" is version 2'),
        ({"shuffle": {"version": 2}}, '"shuffle" is version 2'),
        ({"shuffle": {"secret": 1}}, 'needs a "secret"'),
        ({"rules": {"target": 100}}, "61 or 121"),
        ({"rules": {"counting": ["hand"]}}, '"counting" must be'),
        ({"players": ["Ann"]}, "2, 3 or 4 players"),
        ({"dealer": 2}, "seat from 0 to 1"),
        ({"dealer": True}, "whole number"),
        ({"dealer": 1e300}, "too large"),
        ({"start": [121, 0]}, "0 to 120"),
        ({"deals": [DEAL] * 201}, "the limit is 200"),
        ({"deals": [DEAL] * 2}, "Deal 2: .*deal 1 ended the game"),
        ({"deals": [DEAL] * 2, "start": None}, "Deal 2: .*deal 1 stops early"),
    ],
)
def test_a_bad_record_is_refused_with_the_cause(change, words):
    with pytest.raises(CribbageError, match=words):
        replay(read_record(RECORD | change))


def test_the_count_has_restarted_when_nothing_in_the_hand_fits():
    played = [["me", "QC"], ["you", "QD"], ["me", "4C"], ["you", "3H"]]
    position = POSITION | {"hand": ["6D", "KS"], "played": played}
    assert read_position(json.dumps(position)).public.count == 0
    assert read_position(json.dumps(position | {"hand": ["AD", "KS"]})).public.count == 27


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"earlier": [[["me", "4C"]]]}, "eight different cards, four from each"),
        ({"earlier": [[["him", "4C"]]]}, 'Each entry of "earlier"'),
        ({"hand": ["5H", "6D", "TC"]}, "10♣ is in the position twice"),
        ({"hand": ["5H"]}, "four that are"),
        ({"hand": "5H 6D KS"}, '"hand" must be a list'),
        ({"starter": None}, "six cards"),
        ({"dealer": 0}, "true or false"),
        ({"dealer": True}, "4♣ is out of turn"),
        ({"scores": [121, 0]}, "0 to 120"),
        ({"played": [["me", "4C"]]}, "other player's turn"),
        ({"played": [["them", "4C"]]}, "Each entry"),
    ],
)
def test_a_bad_position_is_refused_with_the_cause(change, words):
    with pytest.raises(Malformed, match=words):
        read_position(json.dumps(POSITION | change))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("[" * 9000, "nested too deeply"),
        ("1" * 9000, "too long a number"),
        (" " * 10_001, "limit"),
        ("[]", "JSON object"),
        ('{"hand', "not JSON at character 2"),
    ],
    ids=range(5),
)
def test_a_line_that_is_no_position(line, words):
    with pytest.raises(Malformed, match=words):
        read_position(line)
