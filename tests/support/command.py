"""Runs the real `golf` command."""

import io
import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from unittest.mock import patch

from golf_cli.main import main

GOLF = [sys.executable, "-m", "golf_cli"]


@contextmanager
def standing_for_golf(program):
    """Meanwhile, every process that would run the checkout's command runs this program."""
    checkout, GOLF[:] = GOLF.copy(), [str(program)]
    try:
        yield
    finally:
        GOLF[:] = checkout


def golf(*arguments, stdin=b"", encoding="utf-8", **environment):
    """In this process, which is far quicker, unless it is given an environment of its own."""
    if environment:
        return golf_process(*arguments, stdin=stdin, encoding=encoding, **environment)
    contents = {"stdin": stdin, "stdout": b"", "stderr": b""}
    streams = {
        name: io.TextIOWrapper(io.BytesIO(content), encoding, newline="\n", write_through=True)
        for name, content in contents.items()
    }
    command, status = ["golf", *map(str, arguments)], None
    on_terminate = signal.getsignal(signal.SIGTERM)
    with patch.multiple(sys, argv=command, **streams):
        try:
            main()
        except SystemExit as end:
            status = end.code or 0
        finally:
            signal.signal(signal.SIGTERM, on_terminate)
    printed = (streams[name].buffer.getvalue().decode(encoding) for name in ("stdout", "stderr"))
    return subprocess.CompletedProcess(command, status, *printed)


def golf_process(*arguments, stdin=b"", encoding="utf-8", **environment):
    done = subprocess.run(
        [*GOLF, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": encoding, **environment},
    )
    printed = (text.decode(encoding).replace("\r\n", "\n") for text in (done.stdout, done.stderr))
    done.stdout, done.stderr = printed
    assert "Traceback" not in done.stderr, done.stderr
    return done


def on_a_terminal(*arguments, stdout=None):
    """All that the command writes to its terminal."""
    screen, terminal = os.openpty()
    environment, written = {**os.environ, "TERM": "xterm"}, b""
    streams = {"stdout": stdout or terminal, "stderr": terminal}
    with subprocess.Popen([*GOLF, *arguments], env=environment, **streams):
        os.close(terminal)
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as reader:
            while chunk := reader.read(4096):
                written += chunk
    return written.decode()


def golf_json(*arguments, **options):
    """The lines that a command prints with --json."""
    done = golf(*arguments, "--json", **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
