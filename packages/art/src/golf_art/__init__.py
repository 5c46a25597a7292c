"""The game's pictures, each described once in `drawings` and rendered two ways.

`golf_art.pictures` paints them with Pillow for the desktop, `golf_art.svg` writes them for the
pages, and `golf_art.palette` names the colours of both.
"""
