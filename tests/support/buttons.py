"""A tally of the sheets and buttons that a page has shown, and of those that were pressed."""

import re
from pathlib import Path

import golf_play
import golf_web
from golf_text.entries import entries

_WATCHER = Path(__file__).with_name("buttons.js")
_SHEET = r'\b(?:open)?Sheet\(|type: "sheet",\s*name:'
_BUTTON = r'\b(?:Action|Row|button)\(|\b(?:iconButton|row|tile)\("[\w-]+",|label:'
_LABEL = rf"(?:{_BUTTON})\s*(?:me\.words|words|say)\("
# Spectators and shared replays have pages of their own, and the socket needs no engine.
_LEFT_OUT = ("watch/*", "replay/*", "common/page.js", "engine-notice.js")


class Tally:
    def __init__(self, page):
        self.sheets, self.offered, self.pressed = set(), set(), set()
        page.context.expose_function("noteButtons", self._note)
        page.context.add_init_script(path=_WATCHER)

    def _note(self, sheet, offered, pressed):
        self.sheets.add(sheet)
        self.offered.update(offered)
        if pressed:
            self.pressed.add(tuple(pressed))

    def unseen(self):
        """The sheets in the source that were never open."""
        return sorted(_named_in_the_source(_SHEET) - self.sheets)

    def unpressed(self):
        """The buttons that were on offer, and were left alone."""
        return sorted(self.offered - {name for name, _ in self.pressed})

    def unmet(self):
        """The keys of the source's buttons whose words no pressed button had."""
        keys = _named_in_the_source(_LABEL, _LEFT_OUT)
        return sorted(key for key in keys if not self._has_pressed(key))

    def _has_pressed(self, key):
        forms = (".+".join(map(re.escape, re.split("{.*?}", x))) for x in entries()[key].values())
        wording = re.compile("|".join(forms))
        return any(wording.match(label) for _, label in self.pressed)


def _named_in_the_source(before, left_out=()):
    """The strings that follow this, in what `Player` answers with and in the game's scripts."""
    python = Path(golf_play.__file__).parent.rglob("*.py")
    scripts = (Path(golf_web.__file__).parent / "pages").rglob("*.js")
    files = (file for file in (*python, *scripts) if not any(map(file.match, left_out)))
    named = re.compile(rf'(?:{before})\s*"([\w.-]+)"')
    return {name for file in files for name in named.findall(file.read_text("utf-8"))}
