import pytest
from fontTools.ttLib import TTFont

from golf_core import Illegal, Malformed
from golf_desktop.font import font_path
from golf_text.entries import entries


@pytest.fixture(params=[False, True], ids=["regular", "bold"])
def glyphs(request):
    return set(map(chr, TTFont(font_path(bold=request.param)).getBestCmap()))


def test_the_font_has_every_glyph_of_every_string(glyphs):
    strings = [string for entry in entries().values() for string in entry.values()]
    strings += [cause.value for cause in (*Illegal, *Malformed)]
    assert set("".join(strings)) - glyphs - {"\n"} == set()


def test_the_font_can_write_any_korean_nickname_and_any_card(glyphs):
    assert glyphs >= {*map(chr, range(ord("가"), ord("힣") + 1)), *"ㅋㅛㅗㅡ♣♦♥♠−×"}


def test_the_font_ships_with_its_licence():
    licence = font_path(bold=False).with_name("OFL.txt").read_text(encoding="utf-8")
    assert "SIL OPEN FONT LICENSE" in licence
