"""`golf share` and `golf leaderboard`."""

from contextlib import closing
from datetime import date, datetime

import pytest

from golf_core import find_code, play_moves, read_chat, replay_file, share_code, signed_code
from golf_play import NewDaily, NewDeal, Player
from golf_play.commands import Keep
from golf_solver import daily_course
from golf_storage import site
from golf_storage.stored_games import StoredGames
from support.command import golf, golf_json
from support.games import best_moves, code_of, finish, first_legal_moves, game_of
from support.reference import SAMPLES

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
    id = find_code(shared["text"]).signature.player
    assert shared["link"] == f"{link}{CLEAR}?id={id}&go=1&by=%EB%AF%BC%EC%88%98"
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
    assert (find_code(code).code, "paste this message into Open" in how) == (CLEAR, True)


def test_a_link_asked_for_to_this_computer_comes_with_a_warning():
    assert "only on this computer" in golf("share", CLEAR, "--site", "localhost:8000").stderr


def test_the_picture_is_left_out_on_a_console_that_cannot_print_it():
    with_emoji = golf("share", CLEAR).stdout.splitlines()
    assert with_emoji[3].endswith("⛳")
    assert (
        golf("share", CLEAR, encoding="cp949").stdout.splitlines()
        == with_emoji[:3] + with_emoji[4:]
    )


def test_a_share_is_signed_with_one_id_and_the_nickname_that_is_given(home):
    set_up(home, 'nickname = "민수"')
    mine, other = (golf("share", CLEAR, *flags).stdout for flags in ([], ["--nickname", " A&b "]))
    assert (find_code(mine).nickname, find_code(other).nickname) == ("민수", "A&b")
    assert find_code(mine).signature == find_code(other).signature
    assert "First go" in mine and "Unaided" not in mine


@pytest.mark.parametrize("signature", ["?id=bcdfghjkmn&go=1&by=Bo", "?via=1&by=Bo"])
def test_a_friends_result_that_is_passed_on_stays_theirs(signature):
    assert golf("share", CLEAR + signature).stdout.endswith(f"{CLEAR}{signature}\n")


def test_a_replay_shares_its_first_go_beside_the_later_finish(tmp_path):
    game = game_of(2, first_legal_moves(2))
    first = share_code(game.state)
    game.restart()
    play_moves(game, best_moves(2))
    text = golf("share", "-", "--nickname", "Al", stdin=replay_file(game.events)).stdout
    assert [found.code for found in read_chat(text).codes] == [share_code(game.state), first]
    (board,) = golf_json("leaderboard", text)
    assert [row["code"] for row in board["rows"]] == [share_code(game.state)]
    assert [(row["name"], row["code"]) for row in board["first_goes"]] == [("Al", first)]
    assert all(each in golf("leaderboard", text).stdout for each in ("First goes", "Best finishes"))


def test_a_deal_played_a_second_time_is_not_shared_as_a_first_go():
    with closing(StoredGames(pytest.fail)) as games:
        player = Player(games)
        finish(player.open(NewDeal("standard", 2)))
        again = player.open(NewDeal("standard", 2))
        play_moves(again, best_moves(2))
    for source in (replay_file(again.events), share_code(again.state).encode()):
        codes = read_chat(golf("share", "-", stdin=source).stdout).codes
        assert [found.signature.first_go for found in codes] == [False, True]


USUAL = [("Ann", -1), ("Bo", 11), ("Cy", 31)]
UNUSUAL = {
    "kakao-ios-time-only": [("민지", -1), ("준", 11), ("하늘", 31)],
    "mentions-records": [("Bo", 15)],
    "wa-date-inside-message": [("Ann", -1), ("Cy", 31)],
    "wa-long-names": [(f"Riverside Golf Club Member {name}", n) for name, n in USUAL[:2]]
    + USUAL[2:],
    "wa-same-nickname": [("Ann (Ann Lee)", -1), ("Ann (Ann Kim)", 11), ("Cy", 31)],
}


@pytest.mark.parametrize("chat", sorted(SAMPLES.glob("odd-chats/*")), ids=lambda chat: chat.stem)
def test_an_odd_chat_gives_the_right_leaderboard(chat):
    (board,) = golf_json("leaderboard", chat)
    for table in (board["rows"], board["first_goes"]):
        assert [(row["name"], row["strokes"]) for row in table] == UNUSUAL.get(chat.stem, USUAL)


def test_a_week_is_added_up_and_a_missed_day_costs_the_most(tmp_path):
    days = [daily_course(date(2024, 1, day)) for day in (1, 2)]
    clears = [code_of(day, best_moves(day)) for day in days]
    chat = tmp_path / "chat.txt"
    chat.write_text(f"{clears[0]}?by=Al\n{clears[1]}?by=Al\n{clears[0]}?by=Bo")
    (week,) = golf_json("leaderboard", chat, "--week", "2024-01-07")
    assert (week["days"][0], week["over"], week["winners"]) == ("2024-01-01", True, ["Al"])
    al, bo = week["first_goes"]
    assert (bo["place"], bo["played"][1], bo["charged"][:3]) == (
        2,
        None,
        [al["played"][0], 16, None],
    )
    assert "Al won the week" in golf("leaderboard", "--week", "2024-1-3", chat).stdout
    assert "Nobody has a daily" in golf("leaderboard", "--week", chat).stdout
    assert golf("leaderboard", "--week", "5/1/2026").returncode == 2


def test_a_leaderboard_has_a_line_for_each_course_with_the_best_first(tmp_path):
    chat = tmp_path / "chat.txt"
    lines = [f"[Al] [3:25 PM] {POOR}", f"[Bo] [3:26 PM] {CLEAR}", f"[Cy] [3:27 PM] {CLEAR[:-2]}"]
    chat.write_text("\n".join(lines), encoding="utf-16")
    other = signed_code(code_of(1, first_legal_moves(1)), "[b]\x1bDi")
    daily, single = golf_json("leaderboard", chat, signed_code(POOR, "Ed"), other)
    assert daily.pop("first_goes") == daily["rows"]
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
    player.do(Keep(signed_code(CLEAR, "Bo").encode()))
    games.close()
    (board,) = golf_json("leaderboard")
    assert [(row["name"], row["strokes"]) for row in board["rows"]] == [("Bo", -1), (None, 11)]
    (stats,) = golf_json("stats")
    assert (stats["best_streak"], stats["rules"]["standard"]["unaided"]["average"]) == (1, 11)
