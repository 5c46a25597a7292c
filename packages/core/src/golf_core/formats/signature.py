"""A nickname beside a share code: CODE?by=NAME. Any release's reader stops at the question mark."""

import json
import re
import unicodedata
from binascii import a2b_qp
from urllib.parse import quote, unquote, unquote_plus

from golf_core.formats.names import clean_name

# Room for the longest name, percent-encoded and then encoded again by a mail program.
REACH = 1200
# A name runs to a space or to punctuation, and does not end with a sentence's.
_IN_NAME = r"[^\x00-\x20\"#&,/:;<=>?\[\\\]^`{|}\x7f-\xa0«»\u2000-\u200b\u2010-\u202f\u3000-\u303f]"
SIGNATURE = rf"[\s>]*/?\?[\s>]*(?:\w+=\w*&)*[bB][\s>]*[yY][\s>]*=((?:{_IN_NAME}|\\u[0-9a-f]{{4}})*)"
_SENTENCE_END = ".!'()*_~-！？，．）"


def signed_code(code: str, nickname: str, *, for_link: bool = False) -> str:
    """`code` alone if there is no nickname. Outside a link, Hangul and emoji stay readable."""
    name = "".join(_spelt(letter, for_link) for letter in clean_name(nickname))
    if not name:
        return code
    if name[-1] in _SENTENCE_END:
        name = f"{name[:-1]}%{ord(name[-1]):02X}"
    # "by=3D" is how quoted-printable mail spells "by=".
    return f"{code}?by={re.sub('^3D', '%33D', name)}"


def nickname_after(text: str, place: int) -> str:
    """The nickname of the code that ends at `place`, or ""."""
    tail = text[place : place + REACH]
    while re.match("(?i)%(25){0,2}3F", tail):
        tail = unquote(tail)
    if tail.replace("=\n", "").startswith("?by=3D"):
        tail = a2b_qp(tail.encode(errors="ignore")).decode(errors="ignore")
    signature = re.match(SIGNATURE, tail)
    if signature is None:
        return ""
    # `golf share --json` spells other scripts as \uXXXX.
    name = json.loads(f'"{signature[1].rstrip(_SENTENCE_END)}"')
    return clean_name(unquote_plus(name, errors="ignore"))


def _spelt(letter: str, for_link: bool) -> str:
    readable = not letter.isascii() and unicodedata.category(letter)[0] not in "PZ"
    raw = readable and not for_link and re.fullmatch(_IN_NAME, letter)
    return letter if raw else quote(letter, safe="")
