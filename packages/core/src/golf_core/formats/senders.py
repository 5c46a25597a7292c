"""How a message begins in KakaoTalk and WhatsApp, which is where its sender is named."""

import re
import unicodedata
from collections.abc import Iterator

from golf_core.formats.names import clean_name
from golf_core.formats.scanning import scan


def _korean(words: str) -> str:
    """Also as a Mac may save them, with each syllable taken apart."""
    return f"{words}|{unicodedata.normalize('NFD', words)}"


# The page cuts a chat down with this same pattern, so it keeps to what JavaScript reads alike.
_ = "[ \xa0\u202f]"
_MARKS = "[\u200e\u200f\u202a-\u202e]{0,2}"
_DIGIT = "[0-9\u0660-\u0669\u06f0-\u06f9]"
_MONTH = r"[A-Z][a-z]{2,8}\.?"
_DATE_MARK = f"(?:[-./年月日]|{_korean('년|월|일')})"
_DATE = (
    rf"(?:{_DIGIT}{{1,4}}(?:{_MARKS}{_DATE_MARK}{_}?{_DIGIT}{{1,4}}){{1,2}}{_DATE_MARK}?"
    rf"|{_MONTH} [0-9]{{1,2}}, [0-9]{{4}}|[0-9]{{1,2}} {_MONTH},? [0-9]{{4}})"
)
_HALF_DAY = rf"(?:[AaPp]\.?{_}?[Mm]\.?|{_korean('오전|오후')}|[上下中]午|午[前後]|晚上|凌晨|[صم])"
_TIME = rf"(?:{_HALF_DAY}{_}?)?{_DIGIT}{{1,2}}(?:[:.]{_DIGIT}{{2}}){{1,2}}(?:{_}?{_HALF_DAY})?"
_WHEN = rf"(?:{_DATE}[,،]?{_}(?:(?:at|à|às|um|klo|kl\.){_})?{_TIME}|{_TIME},{_}{_DATE})"
_NAME = r"([^\n]{1,100}?)"
_FORMS = (
    # KakaoTalk on Windows
    rf"\[{_NAME}\]{_}\[{_TIME}\]",
    # KakaoTalk on Android and iOS
    rf"{_WHEN},{_}{_NAME}{_}:\s",
    # KakaoTalk on macOS: rows of CSV without their header
    rf'"?{_WHEN}"?[,;\t](?:"((?:[^"\n]|""){{1,100}})"|([^ ",;\t\n][^",;\t\n]{{0,99}}))[,;\t]',
    # WhatsApp on Android; on iOS, and copied from any of its apps
    rf"(?:{_WHEN}{_}[-–]|\[{_WHEN}\]){_}{_NAME}{_}?:\s",
    # A notice from the app itself, or a new day, is nobody's message.
    rf"{_WHEN}(?:{_}[-–]{_}|:{_})|-{{10}}[^\n]{{0,40}}[0-9]{{4}}",
)
# A chat that went through a terminal may have its colours.
_COLOURS = "(?:\x1b\\[[0-9;]{0,12}m){0,2}"
MESSAGE_START = rf"^{_COLOURS}[ \t]{{0,8}}{_MARKS}(?:{'|'.join(_FORMS)})"

# Under its header, the CSV is read by column, however a spreadsheet has ordered and spelt them.
_COLUMNS = ("date", "user", "message")
_HEADINGS = (rf'(?=(?:[^\n]*[,;\t])? *"?{word}"? *(?:[,;\t]|$))' for word in _COLUMNS)
TABLE_HEAD = rf"^{''.join(_HEADINGS)}[^\n]*"
TABLE_HEAD_REACH = 500
# Every part may be empty, so a row is never tried twice. SEP and BEFORE come from the header.
_CELL = r' *(?:"[^"]*"?){0,999}[^SEP\n]*'
_USER = r'(?= *(?:"((?:[^"\n]|""){0,100})|([^SEP\n]{0,100})))'
TABLE_ROW = rf"(?:{_CELL}SEP?){{BEFORE}}{_USER}{_CELL}(?:SEP{_CELL}){{0,99}}\n*"


class Senders:
    """Says whose message each place in a chat is in. Places are asked for in order."""

    def __init__(self, chat: str) -> None:
        self._starts = _message_starts(chat)
        self._current: re.Match[str] | None = None
        self._next = next(self._starts, None)

    def at(self, place: int) -> str:
        """The sender's name, or "" outside any message."""
        while self._next is not None and self._next.start() <= place:
            self._current, self._next = self._next, next(self._starts, None)
        name = "".join(self._current.groups("")) if self._current else ""
        # CSV doubles a quotation mark, and WhatsApp puts ~ before a name not in one's contacts.
        return clean_name(re.sub(r"^~\s", "", name.replace('""', '"')))


def _message_starts(chat: str) -> Iterator[re.Match[str]]:
    head = re.search(TABLE_HEAD, chat[:TABLE_HEAD_REACH], re.ASCII | re.IGNORECASE | re.MULTILINE)
    if head is None:
        return scan(MESSAGE_START, chat)
    separator = next(sign for sign in "\t;," if sign in head[0])
    headings = [heading.strip(' "').lower() for heading in re.split("[,;\t]", head[0])]
    row = TABLE_ROW.replace("SEP", separator).replace("BEFORE", str(headings.index("user")))
    return re.compile(row).finditer(chat, head.end())
