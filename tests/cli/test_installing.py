"""What a host is made to install, and which Python `run` installs it for."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROJECT, LOCK = (
    tomllib.loads((ROOT / name).read_text(encoding="utf-8"))
    for name in ("pyproject.toml", "uv.lock")
)
NEWEST = int(re.search(r"for newest in (\d+)", (ROOT / "run").read_text(encoding="utf-8"))[1])
OLD_LINUX = r"manylinux(1|2014|_2_([12]?\d|3[0-6]))"  # Debian 12 has glibc 2.36
SYSTEMS = {
    "Windows": "win_amd64",
    "Mac": r"macosx_\w+_(arm64|universal2)",
    "Linux": f"{OLD_LINUX}_x86_64",
    "Raspberry Pi": f"{OLD_LINUX}_aarch64",
}


def needed_by(name):
    """A package and all that it brings in, on any system, with no extras."""
    found = {name}
    for package in LOCK["package"]:
        if package["name"] == name:
            found = found.union(*(needed_by(d["name"]) for d in package.get("dependencies", [])))
    return found


def test_a_host_is_given_no_development_tools():
    assert "dependency-groups" not in PROJECT and "dev-dependencies" not in PROJECT["tool"]["uv"]
    needed = needed_by("cribbage-discord")
    assert "yarl" in needed and not needed & {"simcord", "playwright", "pytest", "mypy", "ruff"}


def fits(wheel, minor, system):
    *_, pythons, abi, systems = wheel["url"].removesuffix(".whl").split("-")
    if abi == "abi3":
        python_fits = int(pythons.split(".")[0].removeprefix("cp3")) <= minor
    else:
        python_fits = abi in ("none", f"cp3{minor}")
    return python_fits and (systems == "any" or re.search(system, systems))


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_python_that_run_prefers_needs_a_compiler(system):
    # `av` is never installed, and `audioop-lts` only from Python 3.13.
    names = {package["name"] for package in LOCK["package"]} - {"cribbage-discord", "av"}
    for minor in range(11, NEWEST + 1):
        built = {
            package["name"]
            for package in LOCK["package"]
            if any(fits(wheel, minor, SYSTEMS[system]) for wheel in package.get("wheels", []))
        }
        assert names - built <= ({"audioop-lts"} if minor < 13 else set()), f"Python 3.{minor}"


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.mark.skipif(os.name == "nt", reason="`run` is a POSIX shell script")
@pytest.mark.parametrize(
    ("pythons", "chosen"),
    [
        ({"python3": NEWEST, "python3.12": 12}, "python3"),
        ({"python3": NEWEST + 1, "python3.12": 12}, "python3.12"),
        ({"python3": 10, "python3.12": 12}, "python3.12"),
        ({"python3": NEWEST + 1, "python": 10}, "python3"),
    ],
)
def test_run_prefers_a_python_whose_libraries_are_built(tmp_path, pythons, chosen):
    for name, minor in pythons.items():
        pretend = f"import sys; sys.version_info = (3, {minor})"
        script(tmp_path / name, f'exec "{sys.executable}" -S -c "{pretend}; $2"')
    script(tmp_path / "uv", 'echo "$@"; exit 1')
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    run = shutil.copy(ROOT / "run", tmp_path)
    done = subprocess.run([run], env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.stderr.splitlines()[0].endswith(f"--python {tmp_path / chosen}")
