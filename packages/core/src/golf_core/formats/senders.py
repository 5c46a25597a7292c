"""Finds where each message of a chat begins, which is where its sender is named.

A heading is known by its outline: a time, perhaps a date, and the signs round the name. Neither the
date nor the time is read, so any calendar and any language will do.
"""

import re
from collections.abc import Iterator

from golf_core.formats.names import clean_name
from golf_core.formats.scanning import scan

MAX_SENDER = 200

# What stands between a heading's numbers. The dot is left out because a share's own lines have it.
_WORDING = r"[^\d\n\t:·\[\]]"
_CLOCK = r"\d\d?[:：]\d\d"
# Written as 20.36, 20 h 36 or 8시 36분, a time can be told from other numbers only after a date.
_DATED = (
    rf"{_WORDING}{{0,20}}(?:\d{{1,4}}{_WORDING}{{1,20}}){{2,4}}"
    rf"(?:{_CLOCK}|(?<![-./0-9A-Za-z])\d\d?(?:\.| ?[h시时時] ?)\d\d)"
)
_TIME = rf"(?:{_DATED}|[^\s\d:\[\]]{{0,12}}[^\S\n]?{_CLOCK})(?:[:.]\d\d)?"
_WHEN = rf"{_TIME}[^\n\t:\[\]]{{0,24}}?"
_ = r"[^\S\n\t]"
_NAME = rf"((?:(?!:\s)[^\n]){{1,{MAX_SENDER}}}?)"
_QUOTED = rf'"((?:[^"\n]|""){{0,{MAX_SENDER}}})'
_PLAIN = rf"([^\n,;:]{{1,{MAX_SENDER}}})"
_FORMS = (
    # KakaoTalk on Windows; Telegram
    rf"(?:\[{_NAME}\]|{_NAME},){_}\[{_WHEN}\]",
    # LINE; rows of CSV without their header
    rf'{_TIME}[^\n\t:,;]{{0,12}}(?:\t|[,;](?!\s))(?:{_QUOTED}"[,;\t]|{_NAME}\t|{_PLAIN}[,;])',
    # KakaoTalk on a phone
    rf"{_TIME}[^\n\t:,-]{{0,24}},{_}{_NAME}{_}:\s",
    # WhatsApp. A name may hold a colon, so one with a space after it is looked for first.
    rf"(?:\[{_WHEN}\]|{_WHEN}(?:{_}[-–]|:)){_}(?:{_NAME}[:：]\s|{_NAME}[:：](?![/\d]))",
    # A notice, a new day, or a heading of an unknown form: it ends the message before it.
    rf"{_TIME}|[^\n]{{0,60}}?(?:\[{_WHEN}\]|(?<!\w)(?=\d){_DATED})|-{{10}}[^\n]{{0,40}}\d{{4}}",
)
# A chat that went through a terminal may have its colours.
_MARGIN = r"(?:\x1b\[[0-9;]{0,12}m){0,2}[ \t\u200e\u200f\u202a-\u202e]{0,10}+"
# Most lines have no two digits together, and are passed over at once.
_HEADING = rf"^(?=[^\n]{{0,300}}?\d\d){_MARGIN}(?:{'|'.join(_FORMS)})"

# Under its header, the CSV is read by column, however a spreadsheet has ordered and spelt them.
_COLUMNS = (rf'(?=(?:.*[,;\t])? *"?{word}"? *(?:[,;\t]|$))' for word in ("date", "user", "message"))
_TABLE_HEAD = rf"(?aim)^{''.join(_COLUMNS)}.*"
_TABLE_HEAD_REACH = 500
# Every part may be empty, so a row is never tried twice. SEP and BEFORE come from the header.
_CELL = r' *(?:"[^"]*"?){0,999}+[^SEP\n]*'
_USER = rf"(?= *(?:{_QUOTED}|([^SEP\n]{{0,{MAX_SENDER}}})))"
_TABLE_ROW = rf"(?:{_CELL}SEP?){{BEFORE}}{_USER}{_CELL}(?:SEP{_CELL}){{0,99}}+\n*"


class Senders:
    """Says whose message each place in a chat is in. Places are asked for in order."""

    def __init__(self, chat: str) -> None:
        self._starts = _message_starts(chat)
        self._current: re.Match[str] | None = None
        self._next = next(self._starts, None)

    def at(self, place: int) -> str:
        """The sender's name, or "" if it is not known."""
        while self._next is not None and self._next.start() <= place:
            self._current, self._next = self._next, next(self._starts, None)
        name = "".join(self._current.groups("")) if self._current else ""
        # CSV doubles a quotation mark, and WhatsApp puts ~ before a name not in one's contacts.
        return clean_name(re.sub(r"^~\s", "", name.replace('""', '"')), MAX_SENDER)


def _message_starts(chat: str) -> Iterator[re.Match[str]]:
    head = re.search(_TABLE_HEAD, chat[:_TABLE_HEAD_REACH])
    if head is None:
        return scan(_HEADING, chat)
    separator = next(sign for sign in "\t;," if sign in head[0])
    headings = [heading.strip(' "').lower() for heading in re.split("[,;\t]", head[0])]
    row = _TABLE_ROW.replace("SEP", separator).replace("BEFORE", str(headings.index("user")))
    return re.compile(row).finditer(chat, head.end())
