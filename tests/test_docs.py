"""The manual's examples run as they are written, and its links lead somewhere."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from datetime import date
from pathlib import Path

import click
import pytest

from golf_cli.main import golf
from golf_core import read_code
from golf_solver import daily_course
from support.games import best_moves

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S)


def pages_with(*kinds):
    pages = [page for page in PAGES if any(kind in kinds for kind, _ in blocks(page))]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def check(command, shown, folder):
    """Runs it. Any output shown must match, with ... standing for anything."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "PYTHONUTF8": "1", "COLUMNS": "100"}
    done = subprocess.run(
        command, input="", cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, f"{command}\n{done.stderr}"
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert not shown.strip() or doctest.OutputChecker().check_output(shown, done.stdout, flags), (
        f"{command} printed:\n{done.stdout}"
    )


@pages_with("python", "console")
def test_the_examples_run_and_print_what_is_shown(page, tmp_path):
    found = blocks(page)
    for (kind, text), (next_kind, next_text) in zip(found, [*found[1:], ("", "")], strict=True):
        if kind == "python":
            check([sys.executable, "-c", text], next_text if next_kind == "text" else "", tmp_path)
        elif kind == "console":
            for example in re.split(r"^\$ ", text, flags=re.M)[1:]:
                command, _, shown = example.partition("\n")
                check(["bash", "-eo", "pipefail", "-c", command], shown, tmp_path)


def test_the_terminal_front_end_is_short_and_plays_a_daily_over_two_sittings():
    (program,) = [text for _, text in blocks(ROOT / "docs/library.md") if "golf_play" in text]
    assert len(program.splitlines()) < 60
    moves = best_moves(daily_course(date(2026, 12, 24)))
    sittings = [
        subprocess.run(
            [sys.executable, "-X", "utf8", "-c", program, "2026.12.24"],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            check=True,
        ).stdout
        for typed in (f"x\nh\n{moves[:9]}\n", f"{moves[9:]}\n")
    ]
    assert "is not a move" in sittings[0]
    assert "can still be cleared" in sittings[0]
    assert "Hole in one" in sittings[1]
    shared = read_code(sittings[1]).state
    assert ("".join(shared.hole.moves), shared.hole.hints) == (moves, 1)


def lasting_commands():
    """Those in `sh` blocks open a window or serve until stopped."""
    scripts = [text for page in PAGES for kind, text in blocks(page) if kind == "sh"]
    lines = "".join(scripts).replace("\\\n", " ").splitlines()
    return sorted({found[1] for line in lines if (found := re.search(r"(?:^| )golf (\w.*)", line))})


@pytest.mark.parametrize("line", lasting_commands())
def test_a_command_that_runs_until_stopped_takes_the_options_shown(line):
    name, *arguments = shlex.split(line, comments=True)
    with click.Context(golf) as context:
        assert golf.get_command(context, name).make_context(name, arguments, context).args == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings_that_exist(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
