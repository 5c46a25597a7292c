"""However a window fails to open, the browser game is offered instead."""

import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

FAULTS = {
    "a package will not load": "import sys; sys.modules['PIL'] = None",
    "the first frame fails": (
        "from golf_desktop.window import Window; Window.render = lambda *_: int('no shader')"
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_any_failure_to_open_a_window_leads_to_the_browser(display, fault):
    script = f"{FAULTS[fault]}\nfrom golf_cli.__main__ import main; main()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], env=display.environment, **pipes) as game:
        try:
            with build_opener(ProxyHandler({})).open(game.stdout.readline().strip()) as page:
                assert b"Golf" in page.read()
            assert not display.xdotool(
                "search", "--onlyvisible", "--classname", "Golf", check=False
            )
        finally:
            game.kill()
        said = game.stderr.read()
    assert "golf: the window could not be opened (" in said and "Traceback" not in said
