"""What the page sends of a chat reads like the whole chat, and holds nothing else of it."""

import json
import re
import subprocess
from pathlib import Path
from zipfile import ZIP_STORED

from golf_core import read_chat, signed_code
from golf_core.formats.scanning import STRETCH
from golf_web.documents.chat_reading import chat_reading
from support.messages import (
    CHATS,
    ENCODINGS,
    HOLE,
    MANGLINGS,
    NICKNAMES,
    ROUND,
    SENDERS,
    STARTS,
    TABLES,
    message,
    zipped,
)
from support.reference import SAMPLES


def cut(chats, **limits):
    given = [{"text": chat} if isinstance(chat, str) else {"hex": chat.hex()} for chat in chats]
    done = subprocess.run(
        ["node", Path(__file__).parent / "scripts/cut-chats.js"],
        input=json.dumps({"reading": chat_reading() | limits, "chats": given}),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return json.loads(done.stdout)


def findings(content):
    chat = read_chat(content)
    return chat.codes, [(each.sender, str(each.error)) for each in chat.damaged]


def test_the_core_reads_the_same_in_the_cut_as_in_the_chat():
    exports = [path.read_bytes() for path in (*CHATS, *(SAMPLES / "messages").iterdir())]
    korean = CHATS[0].read_text(encoding="utf-8-sig")
    signed = [signed_code(HOLE, name, for_link=link) for name in NICKNAMES for link in (0, 1)]
    chats = [
        *exports,
        *TABLES,
        *(korean.encode(encoding) for encoding in ("cp949", "utf-16", "utf-16-le", "utf-16-be")),
        f"1/2/26, 9:00 - Ángel: {HOLE}".encode("cp1252"),
        zipped({"a.jpg": ROUND, "대화/a.txt": exports[0], "b.csv": exports[2]}),
        zipped({"a.txt": exports[0]}, ZIP_STORED),
        *(mangle(message(code)) for mangle in MANGLINGS.values() for code in (HOLE, ROUND)),
        *(encode(message(code)) for encode in ENCODINGS.values() for code in signed),
        *(f"{start.format(name)}hi\n{HOLE}" for start in STARTS for name in SENDERS),
        f'[a "b"] [3:25] {HOLE}\n1/1 0:00,"c ""d""",{HOLE}\n1/2/26, 9:01 - Bo left {ROUND}',
        f"\n\n{'&'.join(signed)} {HOLE[:20]} {HOLE}\n\n{HOLE.replace('1-', '2-')} {HOLE[:-1]}U",
        *((" " * odd + "가\r\n" * STRETCH + HOLE[:20]).encode() for odd in range(2)),
        *("\n".rjust(STRETCH - short, "x") + f"[Ann] [3:25] {HOLE}" for short in range(0, 30, 3)),
    ]
    for chat, answer in zip(chats, cut(chats), strict=True):
        assert findings(answer["sent"]) == findings(chat), answer


def test_nothing_but_codes_and_their_senders_is_sent():
    row = r'1/1 0:00,"(민지|준호|Sam Lee)",GOLF1-(0|[0-9A-Z]{35,}(\?by=[%0-9A-F]+)?) '
    *exports, talk = cut([*(path.read_bytes() for path in CHATS), "[Ann] [3:25] Golf 1-on-1?"])
    for answer in exports:
        assert re.fullmatch(f"({row}\n*){{4}}", answer["sent"]), answer
        assert "4821" not in answer["sent"]
    assert talk == {"sent": ""}


def test_the_games_own_files_go_whole_unless_they_stand_in_a_chat():
    files = [
        (SAMPLES / name).read_bytes() for name in ("replay-v1.golf", "browser-records-v1.json")
    ]
    *whole, in_a_chat = cut([*files, b"[Ann] [3:25] secret\n" + files[0]])
    assert [answer["sent"].encode() for answer in whole] == files
    assert in_a_chat == {"sent": ""}


def test_past_a_limit_nothing_is_sent():
    chats = [" " * 2001, zipped({"a.txt": " " * 10**6}), "GOLF1-A " * 4, zipped({"a.txt": ""})[:-9]]
    causes = ["larger than the limit", "larger than the limit", "share codes", "unzip it"]
    for cause, answer in zip(causes, cut(chats, maxBytes=2000, maxCodes=3), strict=True):
        assert cause in answer["refused"]
