"""run.py's decisions. `nox -s python-3.15` and `nox -s wine` take it through a whole install."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def run(tmp_path):
    """The script's names, as it stands in a Korean folder."""
    folder = tmp_path / "골프 게임"
    folder.mkdir()
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        (folder / name).write_bytes((ROOT / name).read_bytes())
    return runpy.run_path(str(folder / "run.py"))


def test_an_environment_is_kept_unless_it_runs_another_python_or_none(run):
    run["make_environment"]()
    (mark := run["VENV"] / "mark").touch()
    run["make_environment"]()
    assert mark.exists()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "version", "3.99.0")
        run["make_environment"]()
    assert not mark.exists()
    run["PYTHON"].unlink()
    run["make_environment"]()
    assert run["PYTHON"].exists()


def test_the_sources_are_found_by_paths_that_any_encoding_reads(run):
    run["make_environment"]()
    (source := run["ROOT"] / "packages" / "src").mkdir(parents=True)
    (source / "golf_marker.py").write_text("print('found')")
    file = next(run["VENV"].glob("**/site-packages")) / "_editable_impl_golf_solitaire.pth"
    file.write_text(str(source), encoding="utf-8")
    for _ in range(2):
        run["make_paths_relative"]()
        assert file.read_bytes().isascii()
        assert run["output_of"]([run["PYTHON"], "-c", "import golf_marker"]) == "found\n"


def test_arcade_is_given_all_that_it_needs(run):
    from importlib.metadata import requires

    needs = {line.partition("~=")[0] for line in requires("arcade") if "extra ==" not in line}
    assert needs == set(run["ARCADE_NEEDS"])


@pytest.mark.parametrize(
    ("complaint", "cause"),
    [
        (
            "Retrying (Retry(total=4))\nERROR: Failed building wheel for pymunk",
            "compiling it failed",
        ),
        ("OSError: [Errno 28] No space left on device", "the disk is full"),
        (
            "Retrying after connection broken by 'NewConnectionError'\nNo matching distribution",
            "cannot be reached",
        ),
        ("Retrying after [SSL: CERTIFICATE_VERIFY_FAILED]", "certificate"),
        ("something new", "pip's own words"),
    ],
)
def test_a_failed_install_names_its_cause(run, complaint, cause):
    assert cause in run["cause_of"](complaint)


@pytest.mark.slow
def test_a_package_that_is_not_offered_is_not_blamed_on_the_network(run):
    command = [sys.executable, run["ROOT"] / "run.py", "--version"]
    environment = {**os.environ, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(run["ROOT"])}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert "is not offered for this Python" in done.stderr.splitlines()[-1]
    assert not (run["VENV"] / "installed").exists()
