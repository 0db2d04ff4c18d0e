"""`cribbage nova`."""

import asyncio
import io
import json
import os
import sys
from pathlib import Path

import pytest

from bot.cli import main
from tests.engine.test_formats import POSITION

SIX = ["5H", "5C", "5S", "JD", "2S", "9C"]
PLAY = json.dumps(POSITION)
THROW = json.dumps({"hand": SIX, "dealer": False, "scores": [0, 0], "starter": None})


@pytest.fixture
def nova(monkeypatch, capsys):
    def run(text, *args, encoding="utf-8"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode(encoding))))
        status = main(["nova", *args])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def test_a_move_for_each_position(nova):
    answers = [{"throw": ["2S", "9C"]}, {"play": "5H"}]
    assert nova(f"{THROW}\r\n\r\n{PLAY}", "Master", encoding="utf-8-sig") == (0, answers, "")


def test_a_seed_repeats_her_choices(nova):
    first, again, other = (nova(f"{THROW}\n" * 20, "casual", "--seed", n) for n in "112")
    assert first == again != other


@pytest.mark.parametrize(
    ("line", "words"),
    [("{", "not JSON"), (PLAY.replace("KS", "5H"), "twice"), (" " * 20_000, "limit")],
    ids=range(3),
)
def test_a_bad_position_stops_her_and_names_its_line(nova, line, words):
    status, moves, err = nova(f"{PLAY}\n{line}\n{PLAY}", "smart")
    assert (status, len(moves)) == (2, 1) and "Line 2" in err and words in err


def test_an_unknown_level_or_encoding(nova):
    assert "grandmaster" in nova("", "expert")[2]
    assert "UTF-8" in nova(PLAY, "smart", encoding="utf-16")[2]


async def test_each_answer_comes_before_the_next_question():
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot.cli", "nova", "smart"),
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONUNBUFFERED": ""},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        process.stdin.write(PLAY.encode() + b"\n")
        assert json.loads(await asyncio.wait_for(process.stdout.readline(), 60)) == {"play": "5H"}
    finally:
        process.stdin.close()
        assert await process.wait() == 0
