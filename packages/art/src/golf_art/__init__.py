"""The game's pictures, sounds and pacing, each described once for every front end.

`golf_art.pictures` paints the `drawings` with Pillow for the desktop, `golf_art.svg` writes them
for the pages, and `golf_art.palette` names the colours of both. `golf_art.effects` hands the pages
the `tunes`, `instruments`, `sparks` and `pauses` that the desktop reads directly.
"""
