"""`cribbage count`, and the manners that every command shares."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import count, main

BEST = ["5H", "5C", "5S", "JD", "5D"]


def python(*args, stdout=subprocess.PIPE, **env):
    return subprocess.run(
        [sys.executable, *args],
        cwd=Path(__file__).parents[2],
        env=os.environ | env,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        timeout=60,
    )


@pytest.mark.parametrize(("options", "points"), [([], 4), (["--crib"], 0)])
def test_json(capsys, options, points):
    assert main(["count", "2♥, 4h", "6H", "8h", "qs", "--json", *options]) == 0
    result = json.loads(capsys.readouterr().out)
    flush = {"kind": "flush", "cards": ["2H", "4H", "6H", "8H"], "points": 4}
    assert (result["points"], result["combinations"]) == (points, [flush] if points else [])


def test_ranks_alone_say_what_was_assumed(capsys):
    assert main(["count", "5-5-J-Q", "cut", "5"]) == 0
    out = capsys.readouterr().out
    assert "20  in all" in out and "no flush or nobs" in out
    assert main(["count", "KQJ55", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["points"], result["assumed"]) == (17, True)


@pytest.mark.parametrize("options", [[], ["--crib"]])
def test_its_own_heading_counts_the_same(capsys, options):
    main(["count", "2H 4H 6H 8H QS", *options])
    out = capsys.readouterr().out
    assert main(["count", out.splitlines()[0]]) == 0
    assert capsys.readouterr().out == out and "made up" not in out


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["count", *BEST[:4]], "five cards, not 4"),
        (["count", *BEST[:4], "5H"], "5♥ is there twice"),
        (["count", *BEST[:4], "1X"], "“1X” is not a card"),
        (["count"], "required"),
        (["cuont"], "invalid choice"),
    ],
)
def test_a_mistake_exits_2_with_its_cause(capsys, args, words):
    assert main(args) == 2
    out, err = capsys.readouterr()
    assert not out and words in err


def test_help_and_version(capsys):
    assert main(["--help"]) == main(["--version"]) == 0
    out = capsys.readouterr().out
    assert "backup" in out and out.splitlines()[-1].startswith("cribbage ")


def test_counting_loads_nothing_heavy():
    script = "import sys, bot.cli; bot.cli.main(sys.argv[1:]); print(*sys.modules)"
    loaded = set(python("-c", script, "count", *BEST).stdout.split())
    assert "engine.scoring" in loaded and not loaded & {"discord", "PIL", "numpy"}


def test_a_console_with_no_suit_symbols_gets_letters():
    done = python("-m", "bot.cli", "count", *BEST, PYTHONIOENCODING="ascii")
    assert done.stdout.startswith("Hand 5C 5H 5S JD, starter 5D") and "29  in all" in done.stdout
    done = python("-m", "bot.cli", "count", *BEST[:4], "5H", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr[:28]) == (2, "cribbage: 5H is there twice,")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX pipes")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = python("-m", "bot.cli", "count", *BEST, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


def test_ctrl_c_is_quiet(monkeypatch, capsys):
    def interrupted(*args):
        raise KeyboardInterrupt

    monkeypatch.setattr(count, "read_show", interrupted)
    assert (main(["count", *BEST]), capsys.readouterr().err) == (130, "")
