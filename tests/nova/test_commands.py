"""The arena's arithmetic, and `cribbage arena` and `cribbage review`."""

import json
import shlex
import sys
from random import Random

import pytest

from bot.cli import main
from engine import Game, Rules, write_record
from engine.nova.arena import ArenaResult, play_numbered, summarize
from tests.nova.table import finish, from_scores, nova, pegging

PYTHON = shlex.quote(sys.executable)


@pytest.fixture
def cribbage(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


def program(code):
    return f"cmd:{PYTHON} -S -c {shlex.quote(code)}"


def match(*won):
    return summarize([ArenaResult(one, 1, number % 2 == 0) for number, one in enumerate(won)])


def test_each_sequence_of_deals_is_played_from_both_seats():
    def first_hand(number):
        seen = []

        def player(view, rng):
            seen.append((view.seat, view.dealt))
            return nova("casual")(view, rng)

        play_numbered(*((player, nova("casual"))[:: -1 if number % 2 else 1]), 7, number)
        return seen[0]

    assert first_hand(0) == first_hand(1) != first_hand(2)


def test_the_interval_follows_how_much_the_pairs_vary():
    def width(summary):
        return summary.ci95[1] - summary.ci95[0]

    split = match(*[True, False] * 500)
    swept = match(*[True, True, False, False] * 250)
    assert split.win_rate == swept.win_rate == 0.5
    assert 0 < width(split) < 0.01
    assert width(swept) == pytest.approx(2 * 1.96 * (0.25 / 500) ** 0.5, rel=0.02)


def test_the_interval_covers_the_true_rate_95_times_in_100():
    rng, covered = Random(0), 0
    for _ in range(400):
        low, high = match(*(rng.random() < 0.67 for _ in range(200))).ci95
        covered += low <= 0.67 <= high
    assert 368 <= covered <= 394


def test_a_short_clean_sweep_proves_little():
    low, high = match(True, True).ci95
    assert low < 0.5 and high == 1


def test_a_seed_gives_one_result_on_any_number_of_cores(cribbage):
    words = "arena", "smart", "casual", "--games", 24, "--seed", 3, "--json"
    status, out, err = cribbage(*words, "--jobs", 1)
    assert (status, out) == cribbage(*words, "--jobs", 2)[:2]
    result = json.loads(out)
    assert result["games"] == 24
    assert 0.5 < result["ci95"][0] < result["win_rate"] <= result["ci95"][1] <= 1
    assert "24 of 24 games" in err


def test_an_odd_number_of_games_is_rounded_up(cribbage):
    status, out, err = cribbage("arena", "Casual", "casual", "--games", 1)
    assert status == 0
    assert "of 2 games against casual" in out and "95% interval" in out
    assert "both seats" in err


def test_told_the_earlier_deals_she_plays_as_a_program_just_as_she_does_within(cribbage):
    def result(player):
        _, out, _ = cribbage("arena", player, "smart", "--games", 4, "--json", "--earlier")
        return json.loads(out) | {"a": None}

    assert result(f"cmd:{PYTHON} -m bot.cli nova grandmaster") == result("grandmaster")


def test_a_program_can_play(cribbage):
    smart = f"cmd:{PYTHON} -m bot.cli nova smart --seed 1"
    status, out, _ = cribbage("arena", smart, "casual", "--games", 4, "--json")
    assert status == 0
    assert json.loads(out)["mean_margin"] > 0


@pytest.mark.parametrize(
    ("player", "says"),
    [
        ("expert", "not a player"),
        ("cmd:", "needs a command"),
        ("cmd:'open", "Cannot read the command"),
        ("cmd:no-such-cribbage-program", "no program"),
        (program("raise SystemExit('out of cards')"), "status was 1. It last said: out of cards"),
        (program("input(); print('hello')"), "“hello”, which is not a move"),
        (program("input(); print('x' * 20_000)"), "longer than the limit"),
        (program("""input(); print('{"play": "5H"}')"""), "illegal move"),
    ],
    ids=["level", "empty", "quote", "missing", "dies", "nonsense", "endless", "illegal"],
)
def test_a_bad_player_is_named(cribbage, player, says):
    status, out, err = cribbage("arena", "casual", player, "--games", 2)
    assert (status, out) == (2, "")
    assert says in err


def test_a_program_that_hangs_is_stopped_from_a_worker(cribbage):
    hangs = program("import time; time.sleep(600)")
    status, _, err = cribbage(
        "arena", hangs, "casual", "--games", 80, "--jobs", 2, "--timeout", 0.1
    )
    assert status == 2
    assert "no move in 0.1 seconds" in err


def test_a_killed_worker_ends_the_match_with_advice(cribbage):
    kills = program("import os; os.kill(os.getppid(), 9)")
    status, out, err = cribbage("arena", kills, "casual", "--games", 80, "--jobs", 2)
    assert (status, out) == (2, "")
    assert "A worker was killed" in err


@pytest.mark.parametrize("option", ["--games", "--jobs", "--timeout"])
def test_numbers_must_be_positive(cribbage, option):
    status, _, err = cribbage("arena", "casual", "casual", "--games", 2, option, 0)
    assert status == 2
    assert option in err


def record_file(tmp_path, *games):
    path = tmp_path / "games.jsonl"
    path.write_text("\n".join(json.dumps(write_record(game, ["Ann", "Bob"])) for game in games))
    return path


def test_review_explains_the_costliest_mistakes(cribbage, tmp_path):
    game = pegging("7C 4D 9H KS 2C 2D", "AH 8D TS QC 3C 3D", "6H", "7C AH", scores=(119, 119))
    status, out, _ = cribbage("review", record_file(tmp_path, finish(game, [nova("master")] * 2)))
    assert status == 0
    assert "Bob: accuracy" in out
    assert "played A♥ on 7♣. Better: 8♦." in out


def test_review_prints_a_line_of_json_for_each_record(cribbage, tmp_path):
    games = [finish(from_scores((100, 100)), [nova("casual")] * 2, seed) for seed in range(2)]
    status, out, _ = cribbage("review", record_file(tmp_path, *games), "--json")
    assert status == 0
    for game, found in zip(games, map(json.loads, out.splitlines()), strict=True):
        assert found["winner"] == game.state.outcome.winner
        assert [seat["player"] for seat in found["seats"]] == ["Ann", "Bob"]
        assert found["seats"][0]["mistakes"][0]["better"].keys() <= {"throw", "play"}


def test_review_refuses_a_game_in_play(cribbage, tmp_path):
    status, _, err = cribbage("review", record_file(tmp_path, Game.new(Rules(), "secret")))
    assert status == 2
    assert "record 1" in err and "still in play" in err
