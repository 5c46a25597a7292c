"""`golf`, `golf play` and `golf open`, each as a process of its own."""

import subprocess
import sys

from golf_core import Course, Rule, read_code
from golf_storage.store import Store
from support.command import golf
from support.games import finish_hole, game_of
from support.waiting import until
from support.window import GameProcess


def saved(folder):
    """The state of the latest game that is on disk."""
    store = Store(lambda trouble: None, folder=folder)
    games = store.unfinished() or store.past_games(1)
    store.close()
    return games[0].state if games else None


def wait_for_moves(folder, moves):
    return until(lambda: (state := saved(folder)) and "".join(state.hole.moves) == moves and state)


def test_a_round_killed_in_its_second_hole_continues_from_its_last_move(display, home):
    first_hole = finish_hole(game_of(Course.of_round(7))).state.hole.moves
    with GameProcess(display, "play", "--round", 7) as game:
        game.moves(first_hole)
        game.keys("Return", "Return")
        game.moves("ddd")
        killed = wait_for_moves(home, "ddd")
    with GameProcess(display) as game:
        game.keys("Return")
        game.moves("d")
        wait_for_moves(home, "dddd")
    with GameProcess(display, "play", "--round", 7) as game:
        game.keys("z", "Up", "Return")
        game.moves("u")
        resumed = wait_for_moves(home, "dd")
    assert (resumed.start, resumed.sealed) == (killed.start, killed.sealed)
    assert resumed.sealed[0].moves == first_hole


def test_a_result_shared_in_korean_opens_the_same_deal_in_another_data_folder(display, tmp_path):
    played = finish_hole(game_of(42, rule=Rule.WRAP)).state
    display.write_clipboard("something else")
    with GameProcess(display, "play", "--deal", 42, "--rule", "wrap", "--lang", "ko") as game:
        game.moves(played.hole.moves)
        game.keys("Return", "Up", "Return", "Return")
        message = until(lambda: "GOLF1-" in (text := game.clipboard()) and text)
    assert message.startswith("골프 솔리테어")
    assert read_code(message).state.hole.moves == played.hole.moves
    friend = tmp_path / "친구"
    with GameProcess(display, "open", message, GOLF_HOME=str(friend)) as game:
        game.keys("Return")
        assert until(lambda: saved(friend)).course == played.course


def test_a_mistyped_code_is_refused_before_any_window_opens():
    done = golf("open", "GOLF1-ABCDEFGH", DISPLAY="")
    assert done.returncode == 1
    assert "mistyped" in done.stderr


def refusal(**environment):
    script = """
from golf_core import GolfError
from golf_desktop.launch import open_window
try:
    open_window(None, None)
except GolfError as error:
    print(error.cause.name, error)
"""
    command = [sys.executable, "-c", script]
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, check=True
    ).stdout


def test_with_no_display_it_says_so_and_what_to_do():
    assert refusal().startswith("NO_DISPLAY there is no display to open a window on; start")


def test_with_too_old_an_opengl_it_says_so_and_what_to_do(display):
    said = refusal(DISPLAY=display.name, MESA_GL_VERSION_OVERRIDE="2.1")
    assert said.startswith("NO_OPENGL")
    assert "update the graphics driver" in said
