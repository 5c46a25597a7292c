"""`golf share` and `golf leaderboard`."""

from datetime import date, datetime

import pytest

from golf_core import find_code, signed_code
from golf_play import NewDaily, Player
from golf_play.inbox import read_delivery
from golf_solver import daily_course
from golf_storage import site
from golf_storage.stored_games import StoredGames
from support.command import golf, golf_json
from support.games import best_moves, code_of, finish, first_legal_moves

DAILY = daily_course(date(2026, 12, 25))
CLEAR, POOR = code_of(DAILY, best_moves(DAILY)), code_of(DAILY, first_legal_moves(DAILY))


def set_up(home, settings):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(settings, encoding="utf-8")


@pytest.mark.parametrize(
    ("settings", "flags", "link"),
    [
        ("", [], "https://owner.example/golf/#g/"),
        ('site = "https://me.example/"', [], "https://me.example/#g/"),
        ('server = "https://golf.example"', [], "https://golf.example/g/"),
        ('server = "http://localhost:8765"', [], "https://owner.example/golf/#g/"),
        ("", ["--site", "https://x.example/a/index.html"], "https://x.example/a/#g/"),
        ('site = "https://me.example"', ["--server", "https://x.example"], "https://x.example/g/"),
    ],
)
def test_a_link_leads_where_the_flags_the_settings_or_the_project_say(
    home, monkeypatch, settings, flags, link
):
    monkeypatch.setattr(site, "default_site", lambda: "https://owner.example/golf")
    set_up(home, f'nickname = "민수"\n{settings}\n')
    (shared,) = golf_json("share", CLEAR, *flags)
    assert shared["link"] == f"{link}{CLEAR}?by=%EB%AF%BC%EC%88%98"
    assert (shared["code"], find_code(shared["text"]).nickname) == (CLEAR, "민수")


def test_the_default_site_is_a_line_of_the_projects_metadata(tmp_path, monkeypatch):
    (folder := tmp_path / "golf_solitaire-9.dist-info").mkdir()
    (folder / "METADATA").write_text(
        "Name: golf-solitaire\nProject-URL: Play, https://a.example/b/\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert site.default_site.__wrapped__() == "https://a.example/b"


def test_with_nowhere_to_link_to_the_message_says_how_to_open_its_code(home, monkeypatch):
    monkeypatch.setattr(site, "default_site", lambda: None)
    set_up(home, 'server = "http://127.0.0.1:8765"')
    *_, how, code = golf("share", CLEAR).stdout.splitlines()
    assert (code, "paste this message into Open" in how) == (CLEAR, True)


def test_a_link_asked_for_to_this_computer_comes_with_a_warning():
    assert "only on this computer" in golf("share", CLEAR, "--site", "localhost:8000").stderr


def test_the_picture_is_left_out_on_a_console_that_cannot_print_it():
    with_emoji = golf("share", CLEAR).stdout.splitlines()
    assert with_emoji[3].endswith("⛳")
    assert (
        golf("share", CLEAR, encoding="cp949").stdout.splitlines()
        == with_emoji[:3] + with_emoji[4:]
    )


def test_a_leaderboard_has_a_line_for_each_course_with_the_best_first(tmp_path):
    chat = tmp_path / "chat.txt"
    lines = [f"[Al] [3:25 PM] {POOR}", f"[Bo] [3:26 PM] {CLEAR}", f"[Cy] [3:27 PM] {CLEAR[:-2]}"]
    chat.write_text("\n".join(lines), encoding="utf-16")
    other = signed_code(code_of(1, first_legal_moves(1)), "[b]\x1bDi")
    daily, single = golf_json("leaderboard", chat, signed_code(POOR, "Ed"), other)
    assert daily == {
        **{"mode": "daily", "daily": "2026-12-25", "deal": DAILY.deal, "round": None},
        "rule": "standard",
        "rows": [
            {"place": 1, "name": "Bo", "strokes": -1, "unaided": True, "code": CLEAR},
            {"place": 2, "name": "Al", "strokes": 11, "unaided": True, "code": POOR},
            {"place": 2, "name": "Ed", "strokes": 11, "unaided": True, "code": POOR},
        ],
    }
    assert (single["deal"], single["rows"][0]["name"]) == (1, "[b]Di")
    done = golf("leaderboard", chat, other)
    assert (done.returncode, "[b]Di" in done.stdout) == (0, True)
    assert done.stderr.startswith("golf: Cy: line 3: ")


def test_with_no_source_the_leaderboards_are_those_in_the_records():
    games = StoredGames(pytest.fail)
    player = Player(games, now=lambda: datetime(2026, 12, 25))
    finish(player.open(NewDaily(DAILY.daily)))
    player.receive(read_delivery(signed_code(CLEAR, "Bo")))
    games.close()
    (board,) = golf_json("leaderboard")
    assert [(row["name"], row["strokes"]) for row in board["rows"]] == [("Bo", -1), (None, 11)]
    (stats,) = golf_json("stats")
    assert (stats["best_streak"], stats["rules"]["standard"]["unaided"]["average"]) == (1, 11)
