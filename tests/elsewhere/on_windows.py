"""Run by a Windows Python, as test_wine.py does."""

import locale
import socket
import struct
import subprocess

import pytest

from golf_core import read_code
from support.command import GOLF, golf_process
from support.desktop import Player
from support.games import game_of
from support.player import moves_to_finish
from support.servers import Server
from support.spectators import carries_on


class WindowsPlayer(Player):
    """A real window and the real clipboard. Keys and clicks are handed to pyglet."""

    def _open(self, services, language, calendar):
        import pyglet

        from golf_desktop.window import Window

        self._loop = pyglet.app.platform_event_loop
        pyglet.window.Window._enable_event_queue = False
        timeless = type("Timeless", (Window,), {"time": 0.0, "now": lambda window: window.time})
        return timeless(services, language, calendar)

    def pump(self):
        self._loop.step(0)
        self._loop.dispatch_posted_events()


def test_the_system_writes_korean_in_its_own_code_page():
    assert locale.getencoding() == "cp949"


def test_a_hole_is_played_in_the_window_and_its_result_copied():
    from golf_text import Language

    moves, player = moves_to_finish(game_of(1)), WindowsPlayer(Language.KOREAN)
    try:
        player.app.change(nickname_asked=True)
        player.app.play(game_of(1))
        player.moves(moves)
        player.settle()
        player.press(player.app.words("action.share"))
        player.settle()
        copied = player.window.paste()
    finally:
        player.close()
    assert "골프" in copied
    assert read_code(copied).state.position == game_of(1, moves).state.position


def test_a_server_outlasts_connections_that_are_reset_as_they_arrive():
    with Server() as server:
        for _ in range(300):
            with socket.create_connection(("127.0.0.1", server.port)) as caller:
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("hh", 1, 0))
        assert server.get("/healthz").status == 200
        assert carries_on(server)


@pytest.mark.parametrize(("first", "second"), [("0.0.0.0", "127.0.0.1"), ("127.0.0.1", "0.0.0.0")])
def test_a_second_server_is_refused_the_port(first, second):
    with socket.create_server((first, 0)) as taken:
        done = golf_process("serve", "--host", second, "--port", taken.getsockname()[1])
    assert done.returncode == 1 and "cannot listen" in done.stderr


def test_a_closed_pipe_ends_a_command_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*GOLF, "solve", "1-100000", "--json"], **pipes) as job:
        assert job.stdout.readline().startswith(b"{")
        job.stdout.close()
        assert job.stderr.read() == b""
