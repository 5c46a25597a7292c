"""What travels beside a share code: CODE?id=…&go=1&by=NAME. Nothing proves any of it.

Any release's reader of codes stops at the question mark, and passes over unknown fields.
"""

import json
import re
import unicodedata
from binascii import a2b_qp
from urllib.parse import quote, unquote, unquote_plus

from msgspec import Struct

from golf_core.formats.names import clean_name

# With no vowel an id spells no word, and with no digit mail takes none of it for an escape.
ID_LETTERS, ID_LENGTH = "bcdfghjkmnpqrstvwxz", 10
# Room for the longest name, percent-encoded and then encoded again by a mail program.
REACH = 1300
# iMessage ends a link after about 300 letters and digits in a row.
_UNBROKEN = 250
# A name runs to a space or to punctuation, and does not end with a sentence's.
_IN_NAME = r"[^\x00-\x20\"#&,/:;<=>?\[\\\]^`{|}\x7f-\xa0«»\u2000-\u200b\u2010-\u202f\u3000-\u303f]"
_SENTENCE_END = ".!'()*_~-！？，．）"
_GAP = r"[\s>]*"  # where mail has wrapped or quoted a line


def _field(name: str, value: str) -> str:
    return (
        rf"(?:(?i:{_GAP.join(name)}{_GAP}={_GAP}(?P<{name}>{value}))(?:{_GAP}&(?:amp;)?{_GAP})?)?"
    )


_SIGNATURE = (
    rf"{_GAP}/?\?{_GAP}"
    + _field("id", f"[{ID_LETTERS}](?:{_GAP}[{ID_LETTERS}]){{{ID_LENGTH - 1}}}")
    + _field("go", "1")
    + _field("try", "[0-9]{1,4}")
    + _field("via", "1")
    + rf"(?:(?:\w+=\w*&)*[bB]{_GAP}[yY]{_GAP}=(?P<by>(?:{_IN_NAME}|\\u[0-9a-f]{{4}})*))?"
)


class Signature(Struct, frozen=True, omit_defaults=True):
    """`tries` is which finish on its cards a later one was. One that is `passed_on` is not the
    result of whoever sent it."""

    player: str = ""
    first_go: bool = False
    tries: int = 0
    passed_on: bool = False


UNSIGNED = Signature()


def signed_code(
    code: str, nickname: str, signature: Signature = UNSIGNED, *, for_link: bool = False
) -> str:
    """`code` alone if there is nothing to add. Outside a link, Hangul and emoji stay readable."""
    name = "".join(_spelt(letter, for_link) for letter in clean_name(nickname))
    if name and name[-1] in _SENTENCE_END:
        name = f"{name[:-1]}%{ord(name[-1]):02X}"
    fields = {
        "id": signature.player,
        "go": int(signature.first_go),
        "try": min(signature.tries, 9999),
        "via": int(signature.passed_on),
        # "by=3D" is how quoted-printable mail spells "by=".
        "by": re.sub("^3D", "%33D", name),
    }
    query = "&".join(f"{field}={value}" for field, value in fields.items() if value)
    if for_link and len(code) > _UNBROKEN:
        code = f"{code[:_UNBROKEN]}-{code[_UNBROKEN:]}"
    return f"{code}?{query}" if query else code


def signature_after(text: str, place: int) -> tuple[str, Signature]:
    """The nickname, or "", and the signature of the code that ends at `place`."""
    tail = text[place : place + REACH]
    while re.match("(?i)%(25){0,2}3F", tail):
        tail = unquote(tail)
    if re.match(r"\?[a-z]+=3D", tail.replace("=\n", "")):
        tail = a2b_qp(tail.encode(errors="ignore")).decode(errors="ignore")
    fields = re.match(_SIGNATURE, tail)
    if fields is None:
        return "", UNSIGNED
    # `golf share --json` spells other scripts as \uXXXX.
    name = json.loads(f'"{(fields["by"] or "").rstrip(_SENTENCE_END)}"')
    player = re.sub(_GAP, "", fields["id"] or "").lower()
    signature = Signature(player, bool(fields["go"]), int(fields["try"] or 0), bool(fields["via"]))
    return clean_name(unquote_plus(name, errors="ignore")), signature


def _spelt(letter: str, for_link: bool) -> str:
    readable = not letter.isascii() and unicodedata.category(letter)[0] not in "PZ"
    raw = readable and not for_link and re.fullmatch(_IN_NAME, letter)
    return letter if raw else quote(letter, safe="")
