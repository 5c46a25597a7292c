import pytest

from golf_core import Course, deal_board, read_board, replay_file
from golf_storage.store import Store
from support.command import golf, golf_json
from support.games import eight_under, finish
from support.reference import rows

KNOWN = rows("games.jsonl")[1]


@pytest.fixture
def replay(tmp_path):
    path = tmp_path / "내 게임.golf"
    assert golf("record", "--deal", 1, "--moves", KNOWN["moves"], "-o", path).returncode == 0
    return path


def test_deal_prints_board_text_that_reads_back(tmp_path):
    board = tmp_path / "판.txt"
    board.write_text(golf("deal", "--deal", 7).stdout)
    assert read_board(board.read_bytes()) == deal_board(7)
    assert golf_json("deal", "--board", board) == [
        {**golf_json("deal", "--deal", 7)[0], "deal": None}
    ]


def test_deal_prints_a_line_for_each_hole_of_a_round():
    holes = golf_json("deal", "--round", 1)
    assert [str(hole["deal"]) for hole in holes] == rows("rounds.tsv")[0]["deals"].split()
    assert set(holes[0]) == {"deal", "columns", "waste", "stock"}


def test_a_recorded_game_replays_to_its_known_score(replay):
    hole = {
        key: KNOWN[key] for key in ("deal", "strokes", "result", "longest_run", "undos", "hints")
    }
    hole["moves"] = "d4d533157d777dd7d56ddd545d31dddd6d2d"
    assert golf_json("replay", replay) == [
        {"rule": "standard", "finished": True, "strokes": 15, "to_par": 10, "holes": [hole]}
    ]


def test_a_file_a_code_a_link_and_a_piped_message_are_the_same_game(replay):
    (shared,) = golf_json("share", replay, "--server", "golf.example/")
    assert shared["link"].startswith(f"http://golf.example/g/{shared['code']}?id=")
    expected = golf_json("replay", replay)
    assert golf_json("replay", shared["code"].lower()) == expected
    assert golf_json("replay", shared["link"]) == expected
    assert golf_json("replay", "-", stdin=shared["text"].encode()) == expected
    assert golf_json("replay", "-", stdin=replay.read_bytes()) == expected
    assert golf_json("share", replay)[0]["link"] is None


def test_the_scorecard_is_readable_in_korean_on_a_cp949_console():
    done = golf(
        "replay", "-", "--lang", "ko", stdin=replay_file(eight_under().events), encoding="cp949"
    )
    for expected in (
        "남은 카드(타수)",
        "((3))",
        "[6]",
        "홀인원",
        "트리플 보기",
        "합계",
        "37타 · 8언더파",
    ):
        assert expected in done.stdout
    assert "?" not in done.stdout


def test_korean_on_a_console_without_it_does_not_fail(replay):
    assert golf("--lang", "ko", "share", replay, encoding="cp1252").returncode == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("record --deal 1 --moves d,4,1", "--moves: character 5: 4H does not go on 7S"),
        ("record --deal 1 --moves dx", "--moves: character 2: 'x' is not a move"),
        ("record --deal 1 --moves u --lang ko", "1번째 글자: 더 되돌릴 것이 없어요"),
        ("record --deal 0 --moves d", "--deal: deals and rounds are numbered from 1"),
        ("record --daily --rule wrap --moves d", "standard rule only"),
        ("record --board nowhere.txt --moves d", "nowhere.txt: there is no such file"),
    ],
)
def test_refused_input_exits_1_with_one_line_and_keeps_the_old_file(tmp_path, arguments, message):
    old = tmp_path / "old.golf"
    old.write_text("old")
    done = golf(*arguments.split(), "-o", old)
    assert (done.returncode, done.stdout, old.read_text()) == (1, "", "old")
    assert len(done.stderr.splitlines()) == 1
    assert message in done.stderr


def test_a_cut_file_is_refused_by_name_and_line(replay):
    replay.write_bytes(replay.read_bytes()[:-9])
    done = golf("replay", replay)
    assert done.returncode == 1
    assert done.stderr.startswith(f"golf: {replay}: line 41: this part of the replay is cut")


@pytest.mark.parametrize(
    "arguments",
    ["deal", "deal --deal 1 --round 1", "deal --deal one", "deal --daily 25.12.", "putt"],
)
def test_wrong_usage_exits_2(arguments):
    assert golf(*arguments.split()).returncode == 2


@pytest.mark.parametrize("arguments", ["--help", "deal --deal 1", "stats", "daily", "play --help"])
def test_commands_that_open_no_window_never_import_arcade(arguments):
    done = golf(*arguments.split(), PYTHONPROFILEIMPORTTIME="1")
    assert done.returncode == 0
    assert "golf_core" in done.stderr
    assert "arcade" not in done.stderr


def test_stats_shows_what_the_store_holds():
    store = Store(pytest.fail)
    strokes = finish(store.begin(Course.of_deal(1, "wrap"))).state.position.strokes
    store.close()
    (stats,) = golf_json("stats")
    expected = {"played": 1, "cleared": 0, "best": strokes, "best_round": None}
    assert stats["rules"]["wrap"].items() >= expected.items()
    assert (stats["attendance"], stats["late"], stats["streak"]) == ([], [], 0)
    assert "Fewest strokes" in golf("stats").stdout


def test_stats_does_not_pass_off_a_damaged_file_as_no_games(home):
    home.mkdir()
    (home / "games.sqlite").write_text("not a database" * 20)
    done = golf("stats", "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert "The file is kept as" in done.stderr
