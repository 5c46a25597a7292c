import subprocess
import sys

import pytest

from golf_core import share_code
from support.command import GOLF
from support.games import game_of


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to `ulimit -v`")
@pytest.mark.parametrize("megabytes", [55, 140], ids=["for NumPy itself", "for its arrays"])
def test_too_little_memory_is_said_in_one_line(megabytes):
    limited = "sh", "-c", f'ulimit -v {megabytes * 1024}; exec "$@"', "-"
    command = *limited, *GOLF, "caddie", share_code(game_of(1).state)
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("golf: the memory ran out") and done.stderr.count("\n") == 1
