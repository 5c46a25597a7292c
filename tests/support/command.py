"""Runs the real `golf` command in a process of its own."""

import json
import os
import subprocess
import sys

GOLF = [sys.executable, "-m", "golf_cli"]


def golf(*arguments, stdin=b"", encoding="utf-8", **environment):
    done = subprocess.run(
        [*GOLF, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": encoding, **environment},
    )
    done.stdout, done.stderr = done.stdout.decode(encoding), done.stderr.decode(encoding)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def golf_json(*arguments, **options):
    """The lines that a command prints with --json."""
    done = golf(*arguments, "--json", **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
