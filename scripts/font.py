"""Cuts the desktop's two fonts from Noto Sans CJK, which Debian has as `fonts-noto-cjk`.

Run as `python scripts/font.py [FOLDER]`, where FOLDER holds NotoSansCJK-{Regular,Bold}.ttc.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from golf_desktop.font import font_path

KOREAN_FACE = 1
RANGES = {
    "Latin": (0x0020, 0x017F),
    "punctuation": (0x2010, 0x205E),
    "won sign": (0x20A9, 0x20A9),
    "arrows": (0x2190, 0x21FF),
    "minus sign": (0x2212, 0x2212),
    "geometric shapes": (0x25A0, 0x25FF),
    "stars": (0x2605, 0x2606),
    "suits": (0x2660, 0x2667),
    "tick": (0x2713, 0x2713),
    "Korean punctuation": (0x3000, 0x3011),
    "jamo": (0x3131, 0x318E),
    "syllables": (0xAC00, 0xD7A3),
}


def cut(source: Path, target: Path) -> None:
    font = TTFont(source, fontNumber=KOREAN_FACE, recalcTimestamp=False)
    # Name record 13 is the licence and 14 its address.
    options = subset.Options(layout_features=["kern"], name_IDs=[*range(7), 13, 14])
    options.notdef_outline = True
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=[c for first, last in RANGES.values() for c in range(first, last + 1)])
    cutter.subset(font)
    font.save(target)
    print(f"{target.name}: {target.stat().st_size // 1024} KB")


if __name__ == "__main__":
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts/opentype/noto")
    cut(folder / "NotoSansCJK-Regular.ttc", font_path(bold=False))
    cut(folder / "NotoSansCJK-Bold.ttc", font_path(bold=True))
