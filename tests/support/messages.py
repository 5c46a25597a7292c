"""Share messages, and what mail, chat apps and keyboards do to them."""

import html
import json
import quopri
import textwrap
import unicodedata
from io import BytesIO
from urllib.parse import quote, quote_plus
from zipfile import ZIP_DEFLATED, ZipFile

from golf_core import share_code
from support.games import eight_under, finish, game_of
from support.reference import SAMPLES

CHATS = sorted((SAMPLES / "chats").iterdir())
NICKNAMES = ["Ann", "버디 왕", "👩‍💻", "Dr. J.", "3D", "a&b=c?+%41", "<b>\"'", "GOLF1-A", "「x」"]
HOLE, ROUND = share_code(finish(game_of(1)).state), share_code(eight_under().state)


def message(code):
    return f"Golf Solitaire · Round 2\n37 strokes\nhttps://golf.example/g/{code}\nbeat that"


def wrapped(text, between, width=30):
    return between.join(textwrap.wrap(text, width, break_on_hyphens=False))


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


ENCODINGS = {
    "quoted-printable": lambda text: quopri.encodestring(text.encode()),
    "quoted-printable with CRLF": lambda text: quopri.encodestring(text.encode()).replace(
        b"\n", b"\r\n"
    ),
    "percent-encoded": lambda text: quote(text, safe=""),
    "in a form": quote_plus,
    "percent-encoded twice": lambda text: quote(quote(text).replace("-", "%2D")),
    "in JSON": json.dumps,
    "UTF-16": lambda text: text.encode("utf-16"),
}
MANGLINGS = {
    **ENCODINGS,
    "every byte percent-encoded": lambda text: "".join(f"%{byte:02X}" for byte in text.encode()),
    "wrapped": lambda text: wrapped(text, "\r\n"),
    "wrapped with hyphens": lambda text: wrapped(text, "-\n"),
    "in a reply to a reply": lambda text: wrapped(text, "\n> > "),
    "in a reply with bars": lambda text: wrapped(text, "\n| "),
    "in a reply in HTML": lambda text: html.escape(wrapped(text, "\n> ")).replace("\n", "<br>"),
    "wrapped, then percent-encoded": lambda text: quote(wrapped(text, "\r\n> ")),
    "Markdown": lambda text: text.replace("-", r"\-"),
    "spaced out": " ".join,
    "full-width": full_width,
    "lower case": str.lower,
    "O for 0 and l for 1": lambda text: text.replace("0", "O").replace("1", "l"),
    "o for 0 and I for 1": lambda text: text.replace("0", "o").replace("1", "I"),
    "digits for O and L": lambda text: text.replace("GOLF", "G01F"),
    **{f"dash {ord(d):X}": lambda text, d=d: text.replace("-", d) for d in "‐‑‒–—―−﹣－ㅡー\xad"},
    **{
        f"invisible {ord(c):X}": lambda text, c=c: c.join(text)
        for c in "\xa0\xad\u2009\u200b\u200d\u200e\u202f\u2060\u3000\u3164\ufeff"
    },
}


def zipped(files, method=ZIP_DEFLATED):
    content = BytesIO()
    with ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


# How a message begins, by app, phone and locale.
STARTS = [
    *("[{}] [오전 12:05] ", "[{}] [15:25] ", "[{}] [3:25 PM] "),
    *("2026년 2월 20일 15:25, {} : ", "2026. 2. 20. 15:25, {} : "),
    unicodedata.normalize("NFD", "2026년 2월 20일 오후 3:25, {} : "),
    *("February 20, 2026 at 3:25 PM, {} : ", "February 20, 2026, 3:25 PM, {} : "),
    *("Feb 20, 2026 15:25, {} : ", "20 Feb 2026 at 3:25\u202fpm, {} : "),
    *('2026-02-20 15:25:07,"{}","', '2/20/2026 3:25 PM;"{}";', '"2026.2.20 15:25"\t"{}"\t'),
    *("2/20/26, 3:25\u202fPM - {}: ", "20.02.26, 15:25 - {}: ", "20-02-2026 15:25 - {}: "),
    *("20/2/26, 3:25 p.\xa0m. - {}: ", "20.2.2026 klo 15.25 - {}: ", "20/02/2026 à 15:25 - {}: "),
    *("2026. 2. 20. 오후 3:25 - {}: ", "2026/2/20 下午3:25 - {}: ", "20/02/2026, 15:25 - {}\xa0: "),
    *("[2/20/26, 3:25:07\u202fPM] {}: ", "\u200e[20.02.2026 15:25:07] ~\u202f{}: "),
    *("[2026. 2. 20. 오후 3:25:07] {}: ", "[15:25, 20/02/2026] {}: ", "[2/20, 3:25 PM] {}: "),
    *("[12/25/2569 BE, 21:41:55] {}: ", "25.12.26, 3:00 nachm. - {}: ", "오후 8:36, {} : "),
    *("令和8年12月25日 20:36 - {}: ", "25 de diciembre de 2026, 8:36 de la noche - {}: "),
    *("۱۴۰۵/۱۰/۴،\u200f ۲۰:۳۶ - {}: ", "२५/१२/२६, शाम ८:३६ - {}: ", "2026-12-25, 20 h 36 - {}: "),
    *("2026-12-25, 8:04:08 AM: {}: ", "[2026/12/25\u200915:50:46]\u2009{}: "),
    *("20:36\t{}\t", "午後8:36\t{}\t", "8:36 PM\t{}\t", "{}, [25.12.2026 20:36]\n"),
    "٢٠\u200f/٢\u200f/٢٠٢٦، ٣:٢٥ م - \u202a{}\u202c: ",
]
# KakaoTalk's CSV after a spreadsheet has had it. Lee, "Ann" sends one code, and then Bo.
TABLES = [
    f'Date,User,Message\n46073.6,"Lee, ""Ann""","a ""b"",\n{HOLE}"\n\n46073.7,Bo,{HOLE}',
    f'My chat\nmessage;date;user\n"a;\n{HOLE}";x;Lee, "Ann"\n{HOLE};2026-02-20T15:25;Bo\n',
    f'"Date", "User", "Message"\nx, "Lee, ""Ann""", "{HOLE}"\nshort\nx, Bo, "{HOLE}',
]
SENDERS = ["민지", "Lee, Ann", "[팀장] 김:철수", "+82 10-1234-5678", "👩‍💻 ㅋㅋ", "<b>"]
