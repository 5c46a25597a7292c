"""Cuts the desktop's emoji font from Google's Noto Emoji, the one in a single colour.

Run as `python scripts/emoji_font.py NotoEmoji-Medium.ttf`. Pillow joins the parts of 👩‍💻
only where FriBiDi is installed, so each emoji gets a private character, as `emoji.txt` lists them.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from golf_desktop.font import EMOJI_FONT, EMOJI_LIST, FIRST_EMOJI, bare, font_path


def spellings(font: TTFont) -> Iterator[tuple[str, str]]:
    """Each emoji, and its glyph."""
    letters = {glyph: chr(code) for code, glyph in sorted(font.getBestCmap().items(), reverse=True)}
    in_text_font = TTFont(font_path(bold=False)).getBestCmap()
    for code, glyph in font.getBestCmap().items():
        if 0x2000 < code < 0xE0000 and code not in in_text_font and chr(code) != "\u200d":
            yield chr(code), glyph
    for table in font["GSUB"].table.LookupList.Lookup[0].SubTable:
        for first, ligatures in table.ligatures.items():
            for ligature in ligatures:
                parts = first, *ligature.Component
                if all(part in letters for part in parts):
                    yield "".join(letters[part] for part in parts), ligature.LigGlyph


def cut(source: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    glyphs: dict[str, str] = {}
    for emoji, glyph in spellings(font):
        # In one colour, a skin tone changes nothing.
        if len(bare(emoji)) > 1 or emoji == bare(emoji):
            glyphs.setdefault(bare(emoji), glyph)
    private = {FIRST_EMOJI + line: glyph for line, glyph in enumerate(glyphs.values())}
    font["cmap"].tables = [table for table in font["cmap"].tables if table.format == 12]
    for table in font["cmap"].tables:
        table.cmap = dict(private)
    # Name record 13 is the licence and 14 its address.
    options = subset.Options(layout_features=[], name_IDs=[*range(7), 13, 14], hinting=False)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=private)
    cutter.subset(font)
    font.save(EMOJI_FONT)
    EMOJI_LIST.write_bytes("".join(f"{emoji}\n" for emoji in glyphs).encode())
    print(f"{len(glyphs)} emoji: {EMOJI_FONT.stat().st_size // 1024} KB")


if __name__ == "__main__":
    cut(Path(sys.argv[1]))
