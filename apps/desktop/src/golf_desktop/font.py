"""The bundled font, so that Korean shows on any system. `scripts/font.py` cuts it."""

from pathlib import Path


def font_path(bold: bool) -> Path:
    weight = "Bold" if bold else "Regular"
    return Path(__file__).with_name("fonts") / f"NotoSansCJKkr-{weight}.otf"
