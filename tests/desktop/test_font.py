import pytest
from fontTools.ttLib import TTFont

from golf_core import Illegal, Malformed
from golf_desktop.font import EMOJI_FONT, emoji_characters, font_path
from golf_desktop.kit.lettering import lettering, wrap
from golf_desktop.kit.typesetting import runs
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


@pytest.mark.parametrize("name", ["OFL.txt", "OFL-emoji.txt"])
def test_each_font_ships_with_its_licence(name):
    licence = font_path(bold=False).with_name(name).read_text(encoding="utf-8")
    assert "SIL OPEN FONT LICENSE" in licence


def test_the_emoji_font_has_a_glyph_for_every_emoji_on_its_list():
    assert set(map(chr, TTFont(EMOJI_FONT).getBestCmap())) == set(emoji_characters().values())


@pytest.mark.parametrize("emoji", ["😀", "⛳", "👩‍💻", "👩🏽‍💻", "🇰🇷", "❤️‍🔥", "🏌️‍♀️", "1️⃣", "👨‍👩‍👧"])
def test_an_emoji_is_drawn_as_one_sign_of_its_own(emoji):
    name, (is_emoji, drawn) = runs(f"골프{emoji}")
    assert (name, is_emoji, len(drawn)) == ((False, "골프"), True, 1)
    assert lettering(emoji, 20, False, 99).getchannel("A").getbbox()


def test_an_emoji_newer_than_the_font_is_never_a_box(glyphs):
    assert len(runs("😀\u200d⛳")[0][1]) == 2
    ((is_emoji, drawn),) = runs("\U0001faff♥️")
    assert not is_emoji and set(drawn) <= glyphs


def test_a_line_is_never_broken_inside_an_emoji():
    assert wrap("👩‍💻" * 3, 1, 16) == ("👩‍💻",) * 3


def test_there_is_one_kind_of_minus_sign_and_hyphens_stay():
    assert runs("-2 strokes (-7) 2026-12-25 golf-4") == [
        (False, "−2 strokes (−7) 2026-12-25 golf-4")
    ]
