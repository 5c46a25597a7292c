"""What goes wrong before any command does its work."""

import errno
import subprocess
import sys

import pytest

from golf_cli.commands import deal
from support.command import golf

TITLE = "\x1b]0;hello\x07\x9b2J"
INTERRUPTED = """
import signal, sys

def interrupt():
    signal.raise_signal(signal.SIGINT)

def wrapped():
    try:
        interrupt()
    except BaseException as error:
        raise ImportError("as a compiled module would report it") from error

def in_a_finaliser():
    type("Rubbish", (), dict(__del__=lambda self: interrupt()))()
    while True:
        pass

class Finder:
    def find_spec(name, *_):
        if name == {module!r}:
            {how}()

sys.meta_path.insert(0, Finder)
sys.argv[1:] = ["deal", "--deal", "1"]
import runpy
runpy.run_module("golf_cli", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("module", "how"),
    [
        ("click", "interrupt"),
        ("golf_cli.commands.deal", "interrupt"),
        ("golf_core", "wrapped"),
        ("golf_core", "in_a_finaliser"),
    ],
)
def test_ctrl_c_during_start_up_ends_it_without_a_traceback(module, how):
    script = INTERRUPTED.format(module=module, how=how)
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.strip()) == (1, "", "Aborted!")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows supposes a folder for any name")
@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_data_folder_under_an_unknown_user_is_refused_in_one_line(monkeypatch, language):
    monkeypatch.setenv("GOLF_HOME", "~nobody-here/x")
    done = golf("stats", "--lang", language)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "GOLF_HOME" in done.stderr and "~nobody-here" in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        [TITLE],
        [f"--{TITLE}"],
        ["deal", f"--{TITLE}"],
        ["deal", "--deal", "1", TITLE],
        ["deal", "--deal", "1", "--rule", TITLE],
        ["share", "-", "--server", f"ftp://{TITLE}"],
        ["serve", "--trusted-proxies", TITLE],
    ],
    ids=ascii,
)
def test_a_usage_error_never_echoes_terminal_escapes(arguments):
    done = golf(*arguments)
    assert done.returncode == 2 and "Usage: golf" in done.stderr
    assert done.stderr.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("platform", "number", "said"),
    [("win32", errno.EINVAL, ""), ("win32", errno.ENOSPC, "golf: full\n")],
)
def test_a_closed_pipe_on_windows_ends_it_quietly(monkeypatch, platform, number, said):
    def write(**_):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(number, "full")

    monkeypatch.setattr(deal.command, "callback", write)
    done = golf("deal")
    assert (done.returncode, done.stderr) == (1, said)
