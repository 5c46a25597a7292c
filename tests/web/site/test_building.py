"""`golf site` when something is wrong, and what it leaves in its folder. No browser is needed."""

import os
import socket
from dataclasses import replace
from hashlib import sha256

import pytest

from golf_core import GolfError
from golf_web.site import runtime
from golf_web.site.app import GENERATOR
from golf_web.site.wasm_gc import without_wasm_gc
from golf_web.site.writing import claim, publish
from support.command import golf


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Gives the function that makes a shell script the only program there is, and named npm."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("GOLF_CACHE", str(tmp_path / "cache"))

    def npm(script):
        (tmp_path / "bin/npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin/npm").chmod(0o755)

    return npm


def refusal(*arguments):
    done = golf("site", *arguments)
    assert done.returncode == 1 and done.stdout == ""
    return done.stderr.splitlines()[-1]


def test_without_npm_it_says_what_to_install(npm, tmp_path):
    assert "sudo apt install npm" in refusal(tmp_path / "site")
    assert "Node.js 18 이상" in refusal(tmp_path / "site", "--lang", "ko")
    assert not (tmp_path / "site/index.html").exists()


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a shell script")
class TestFetching:
    def test_npm_s_own_complaint_is_passed_on(self, npm, tmp_path):
        npm("echo 'npm warn old' >&2; echo 'npm error code ENOTFOUND' >&2; exit 1")
        assert "could not be fetched (npm error code ENOTFOUND)" in refusal(tmp_path / "site")

    def test_a_file_with_another_hash_is_not_kept(self, npm, tmp_path):
        npm("echo something else > pyodide.tgz")
        assert "is not the file that this game was tested with" in refusal(tmp_path / "site")
        assert not list(runtime.PYODIDE.path.parent.iterdir())

    def test_it_is_fetched_once_and_again_only_if_damaged(self, npm, monkeypatch):
        pin = replace(runtime.PYODIDE, sha256=sha256(b"right\n").hexdigest())
        monkeypatch.setattr(runtime, "PYODIDE", pin)
        monkeypatch.setattr(runtime, "PINS", [pin])
        npm("echo right > pyodide.tgz")
        fetched = []
        for _ in range(2):
            runtime.fetch_runtime(fetched.append)
        assert fetched == [pin]
        pin.path.write_bytes(b"rigt\n")
        runtime.fetch_runtime(fetched.append)
        assert fetched == [pin, pin] and pin.path.read_bytes() == b"right\n"


def test_a_wheel_that_was_withdrawn_is_told_from_an_index_that_is_out_of_reach(
    tmp_path, monkeypatch
):
    def failure():
        with pytest.raises(GolfError) as raised:
            runtime.fetch_runtime()
        return str(raised.value)

    for name in [name for name in os.environ if name.startswith("PIP_") or "proxy" in name.lower()]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    monkeypatch.setenv("PIP_RETRIES", "1")
    monkeypatch.setenv("GOLF_CACHE", str(tmp_path))
    monkeypatch.setattr(runtime, "PINS", [runtime.NUMPY])
    monkeypatch.setenv("PIP_INDEX_URL", tmp_path.as_uri())
    assert f"{runtime.NUMPY} is no longer offered" in failure()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert "the package index is out of reach" in failure()


def test_a_pyodide_that_cannot_be_kept_off_wasm_gc_is_refused():
    with pytest.raises(GolfError, match="crashes iPhones"):
        without_wasm_gc(b"const trampoline = await fetch('trampoline.wasm');")


def test_another_site_and_a_file_are_left_alone(tmp_path):
    (page := tmp_path / "index.html").write_text("my blog")
    assert "another site's index.html" in refusal(tmp_path)
    assert "cannot be written" in refusal(page)
    assert page.read_text() == "my blog"


def test_a_new_build_takes_away_the_last_one_s_files_and_no_others(tmp_path):
    def build(script):
        claim(tmp_path)
        publish({f"app/play.{script}.js": b"", "index.html": GENERATOR.encode()}, tmp_path)

    build("0123456789ab")
    for name in ("CNAME", "app/notes.txt"):
        (tmp_path / name).write_text("the owner's")
    build("ba9876543210")
    left = {file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob("*") if file.is_file()}
    assert left == {"CNAME", "app/notes.txt", "app/play.ba9876543210.js", "index.html"}


def test_a_server_that_is_no_address_is_a_usage_error(tmp_path):
    assert golf("site", tmp_path, "--server", 'https://a b"><script>').returncode == 2
