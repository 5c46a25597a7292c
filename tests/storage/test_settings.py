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


def test_the_frozen_version_1_settings_open_whole(file):
    file.write_bytes((SAMPLES / "settings-v1.toml").read_bytes())
    settings, notices = loaded()
    expected = tomllib.loads(file.read_text(encoding="utf-8"))
    assert {name: getattr(settings, name, 1) for name in expected} == expected
    assert notices == []
