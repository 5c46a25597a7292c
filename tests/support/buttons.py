"""A tally of the sheets and buttons that a page has shown, and of those that were pressed."""

import re
from pathlib import Path

import golf_play
import golf_web

_WATCHER = Path(__file__).with_name("buttons.js")


class Tally:
    def __init__(self, page):
        self.sheets, self.offered, self.pressed = set(), set(), set()
        page.context.expose_function("noteButtons", self._note)
        page.context.add_init_script(path=_WATCHER)

    def _note(self, sheet, offered, pressed):
        self.sheets.add(sheet)
        self.offered.update(offered)
        self.pressed.add(pressed)

    def unpressed(self):
        return sorted(self.offered - self.pressed)

    def unseen(self):
        return sorted(sheets_in_the_source() - self.sheets)


def sheets_in_the_source():
    """Those that `Player` answers with, and those that the scripts make."""
    python = Path(golf_play.__file__).parent.rglob("*.py")
    scripts = (Path(golf_web.__file__).parent / "pages").rglob("*.js")
    named = re.compile(r'(?:\b(?:open)?Sheet\(|type: "sheet",\s*name:)\s*"([\w-]+)"')
    return {name for file in (*python, *scripts) for name in named.findall(file.read_text("utf-8"))}
