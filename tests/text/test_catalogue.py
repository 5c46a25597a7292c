import re
import tomllib
from collections import Counter
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import golf_text
from golf_core import Cause, GolfError
from golf_text import Language, Words, system_language
from golf_text.entries import _flatten, entries

ROOT = Path(__file__).parents[2]


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def causes():
    """Every cause that the source defines, by its key in the catalogue."""
    for source in ROOT.glob("*/*/src/**/*.py"):
        if "(Cause):" in source.read_text(encoding="utf-8"):
            import_module(".".join(source.relative_to(ROOT).with_suffix("").parts[3:]))
    found = [cause for kind in Cause.__subclasses__() for cause in kind]
    by_key = {f"cause.{cause.name.lower()}": cause for cause in found}
    assert len(by_key) == len(found)
    return by_key


def test_every_string_exists_in_both_languages_with_the_same_blanks():
    english = {key: cause.value for key, cause in causes().items()}
    english |= {key: entry["en"] for key, entry in entries().items() if "en" in entry}
    assert set(english) == set(entries())
    for key, entry in entries().items():
        assert english[key] and entry["ko"], key
        assert blanks(english[key]) == blanks(entry["ko"]), key
        assert blanks(entry.get("one", "")) <= blanks(english[key]), key


@pytest.mark.parametrize("language", Language)
def test_a_player_is_told_nothing_of_checksums_or_events(language):
    for cause in causes().values():
        told = Words(language).error(GolfError(cause, **dict.fromkeys(blanks(cause.value), 1)))
        assert not re.search("checksum|event|체크섬|이벤트", told), cause


def test_korean_uses_the_players_own_terms():
    retired = "번 줄|스코어카드|넘기기|더미를 넘|(^| )낼 수|^새 기록$|^다시 하기"
    assert [key for key, entry in entries().items() if re.search(retired, entry["ko"])] == []


def test_no_key_stands_in_two_files():
    files = Path(golf_text.__file__).with_name("catalogue").glob("*.toml")
    tables = [tomllib.loads(file.read_text(encoding="utf-8")) for file in files]
    keys = Counter(key for table in tables for key, _ in _flatten(table))
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize(
    ("locale", "language"),
    [("ko_KR.UTF-8", Language.KOREAN), ("en_GB", Language.ENGLISH), ("fr_FR", Language.ENGLISH)],
)
def test_the_language_follows_the_system(monkeypatch, locale, language):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", locale)
    assert system_language() is language


def test_every_key_that_the_source_spells_out_is_in_the_catalogue():
    sources = [*ROOT.glob("*/*/src/**/*.py"), *ROOT.glob("*/*/src/**/*.js")]
    asking = re.compile(r"""\b(?:say|words)\(\s*["']([\w.-]+)["']""")
    keys = {key for source in sources for key in asking.findall(source.read_text(encoding="utf-8"))}
    assert len(keys) > 100
    assert keys - set(entries()) == set()
