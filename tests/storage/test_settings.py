import tomllib

import pytest

from golf_storage.settings import Settings, load_settings, save_settings
from support.reference import SAMPLES


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.toml"


def loaded():
    notices = []
    return load_settings(lambda trouble: notices.append(str(trouble))), notices


def test_with_no_file_the_defaults_hold():
    assert loaded() == (Settings(), [])


def test_what_is_saved_is_toml_and_loads_again(home):
    nickname = '홀인원 "왕" #1 \\'
    saved = save_settings(Settings(), pytest.fail, nickname=nickname, volume=5, rule="wrap")
    assert loaded() == (saved, [])
    written = tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))
    assert written == {"version": 1, "nickname": nickname, "volume": 5, "rule": "wrap"}


def test_a_bad_value_is_named_and_falls_back_alone(file):
    file.write_text('volume = 900\nlanguage = "ko"\nsuond = false\n"unclosed\nsound = false\n')
    settings, notices = loaded()
    assert settings == Settings(language="ko", sound=False)
    assert notices == [
        "line 1: in settings.toml, volume cannot be 900, so its default is used",
        "line 3: in settings.toml, 'suond' is not a setting",
        "line 4: in settings.toml, '\"unclosed' is not a setting",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_typed_in_notepad_reads_like_a_clean_one(file, encoding):
    text = "Language = KO  # 한국어\r\nfour-colour = True\r\nnickname = “버디”\r\n"
    text += "server = golf.example:81/"
    file.write_bytes(text.encode(encoding))
    expected = Settings(
        language="ko", four_colour=True, nickname="버디", server="http://golf.example:81"
    )
    assert loaded() == (expected, [])


def test_saving_keeps_comments_and_whatever_it_does_not_know(file):
    file.write_text("# mine\nvolume = 10  # quiet\nlater = 1\n")
    save_settings(Settings(), pytest.fail, volume=20, sound=False)
    assert file.read_text() == "# mine\nvolume = 20  # quiet\nlater = 1\nsound = false\n"


@pytest.mark.parametrize("value", ["30", '"30"', "thirty", "“30”", "true", "[\n  30,\n]"])
@pytest.mark.parametrize("note", [" # note", '\t# don\'t go past "50" # ever', "  # 민지's"])
def test_a_changed_line_keeps_its_comment(file, value, note):
    file.write_text(f"volume = {value}{note}\nsound = false\n", encoding="utf-8")
    save_settings(Settings(), pytest.fail, volume=20)
    assert file.read_text(encoding="utf-8") == f"volume = 20{note}\nsound = false\n"


@pytest.mark.parametrize(
    "line", ["volume = true", "volume = 1.5", "sound = 7", "window_size = 800"]
)
def test_a_value_of_the_wrong_kind_is_not_made_to_fit(file, line):
    file.write_text(line)
    name, value = line.split(" = ")
    notice = f"line 1: in settings.toml, {name} cannot be {value}, so its default is used"
    assert loaded() == (Settings(), [notice])


@pytest.mark.parametrize("typed", ["1.10", "007", "0x1F", "1e3", "true", "2026-12-25", "[A]", "#1"])
def test_a_nickname_without_quotes_is_what_was_typed(file, typed):
    file.write_text(f"nickname = {typed} # me\nvolume = 5\n")
    assert loaded() == (Settings(nickname=typed, volume=5), [])


@pytest.mark.parametrize(
    ("encoding", "nickname"),
    [
        *[("cp1252", name) for name in ("Ángel", "José", "Größe", "Conceição", "O’Neil")],
        *[("cp949", name) for name in ("민", "똠", "똠방각하", "A팀", "金")],
        *[("utf-8", name) for name in ("Kim님", "왕King", "Åsa", "Ω≈ç√", "👩‍💻")],
    ],
)
def test_western_and_korean_windows_files_are_told_apart(file, encoding, nickname):
    file.write_bytes(f'nickname = "{nickname}"\r\n'.encode(encoding))
    assert loaded() == (Settings(nickname=nickname), [])


@pytest.mark.parametrize("typed", ["[1200, 780]", "[\n  1200,  # wide\n  780,\n]", "1200x780"])
def test_the_windows_size_is_read_changed_and_forgotten(file, typed):
    file.write_text(f"window_size = {typed}\nglow = false\n")
    assert loaded() == (Settings(window_size=(1200, 780), glow=False), [])
    save_settings(Settings(), pytest.fail, window_size=(480, 860))
    assert file.read_text() == "window_size = [480, 860]\nglow = false\n"
    save_settings(Settings(), pytest.fail, window_size=None)
    assert file.read_text() == "glow = false\n"


def test_zeros_in_the_file_do_not_spoil_what_is_saved_after_them(file):
    file.write_bytes(b"=\xb0\0\0z\0\0\0\x08\x08\0\0")
    saved = save_settings(Settings(), pytest.fail, volume=1)
    assert loaded()[0] == saved


def test_a_huge_file_is_neither_read_nor_overwritten(file):
    file.write_text("x\n" * 60_000)
    notices = []
    save_settings(Settings(), notices.append, volume=1)
    assert loaded() == (Settings(), [str(notices[0])])
    assert "over 100,000 characters" in str(notices[0])
    assert file.read_text() == "x\n" * 60_000


def test_a_bad_change_is_refused_and_nothing_is_written(file):
    notices = []
    assert save_settings(Settings(), notices.append, server="ftp://x") == Settings()
    assert "server cannot be ftp://x" in str(notices[0])
    assert not file.exists()


def test_when_nothing_can_be_written_the_change_holds_for_now(home):
    home.write_text("a file is in the way")
    notices = []
    assert save_settings(Settings(), notices.append, volume=1).volume == 1
    assert "only until the game closes" in str(notices[0])


@pytest.mark.parametrize("sample", ["settings-v1.toml", "settings-v1-table.toml"])
def test_the_frozen_version_1_settings_open_whole(file, sample):
    file.write_bytes((SAMPLES / sample).read_bytes())
    settings, notices = loaded()
    expected = tomllib.loads(file.read_text(encoding="utf-8"))
    assert {"version": 1, **settings.model_dump(mode="json", include=set(expected))} == expected
    assert notices == []
