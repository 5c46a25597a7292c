"""Chat exports: every code in them, and whose it is."""

from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest

from golf_core import MAX_BYTES, BadInput, Chat, FoundCode, Malformed, find_code, read_chat
from golf_core.formats import code_finder
from golf_core.formats.scanning import STRETCH
from golf_storage.files import read_file
from support.messages import CHATS, HOLE, ROUND, SENDERS, STARTS, TABLES, zipped

IN_EVERY_SAMPLE = (
    FoundCode("GOLF1-55MJMR20K6ZYYQY1GW1ZPZX3SS5YNXYZ4JD3WM8", "", "민지"),
    FoundCode("GOLF1-55MJMR20KFXXFW31R3ZBEZX3SS5YNXYZHBGA5X0", "버디 왕", "준호"),
    FoundCode("GOLF1-55MJMR22000ADZQNZGC70FXDVZMF74QTQQVWMV30FZ0", "", "Sam Lee"),
)


@pytest.mark.parametrize("path", CHATS, ids=lambda path: path.name)
def test_an_export_gives_its_codes_by_name_and_reports_the_damaged_one(path):
    chat = read_chat(path.read_bytes())
    assert chat.codes == IN_EVERY_SAMPLE
    assert [found.name for found in chat.codes] == ["민지", "버디 왕", "Sam Lee"]
    (damaged,) = chat.damaged
    assert (damaged.sender, damaged.error.cause) == ("준호", Malformed.CODE_CHECKSUM)
    assert path.read_text(encoding="utf-8").split("\n")[damaged.error.line - 1].startswith("GOLF1-")
    assert find_code(path.read_bytes()) == IN_EVERY_SAMPLE[0]


@pytest.mark.parametrize("start", STARTS)
def test_a_code_is_named_after_its_messages_sender(start):
    chat = "".join(f"{start.format(name)}Look: 3:25\n-1 stroke\n{HOLE}\n" for name in SENDERS)
    assert [found.sender for found in read_chat(chat).codes] == SENDERS


@pytest.mark.parametrize("table", TABLES)
def test_a_table_is_read_by_its_headings(table):
    assert [found.sender for found in read_chat(table).codes] == ['Lee, "Ann"', "Bo"]
    assert find_code(table).sender == 'Lee, "Ann"'


def test_a_message_in_a_terminals_colours_is_still_its_senders():
    chat = f"[Al] [3:25 PM] hello\n\x1b[1;32m[Bo] [3:26 PM] {HOLE}\x1b[0m"
    assert read_chat(chat).codes == (FoundCode(HOLE, "", "Bo"),)


def test_a_code_in_nobodys_message_has_no_sender():
    chat = f"{HOLE}\n1/2/26, 9:00 - Ann: hi\n1/2/26, 9:01 - Bo named the group {ROUND}"
    assert read_chat(chat).codes == (FoundCode(HOLE), FoundCode(ROUND))


@pytest.mark.parametrize(
    "heading",
    [
        *("[2/1/26 9:01] <Bo> ", "2/1/26, 9:01 | Bo | ", "Bo (2026-01-02 09:01) ", "9:01 Bo "),
        *("Bo [9:01 AM]\n", "1/2/26, 9:01 - " + "B" * 201 + ": ", "2.1.2026 klo 9.01 Bo\n"),
    ],
)
def test_under_an_unknown_heading_a_code_is_nobodys(heading):
    chat = f"1/2/26, 9:00 - Ann: {HOLE}\n{heading}{ROUND}"
    assert read_chat(chat).codes == (FoundCode(HOLE, "", "Ann"), FoundCode(ROUND))


@pytest.mark.parametrize(
    "line",
    [
        *("see you at 10:30", "Round 7 · 37 strokes · lost 1.25", "3 6 -2 5 8 4 1 7 12"),
        *("Daily 2026.12.25", "handicap 11.75", "https://golf.example:8080/", "PS: 1:0"),
    ],
)
def test_numbers_inside_a_message_do_not_end_it(line):
    assert find_code(f"1/2/26, 9:00 - Ann: look\n{line}\n{HOLE}").sender == "Ann"


def test_long_names_that_differ_at_the_end_stay_apart():
    names = [f"{'x' * 199}{letter}" for letter in "ab"]
    chat = "".join(f"1/2/26, 9:00 - {name}: {HOLE}\n" for name in names)
    assert [found.sender for found in read_chat(chat).codes] == names


def test_talk_of_golf_is_neither_a_code_nor_a_damaged_one():
    talk = "Golf 1-on-1? See https://golf1-club.example/golf2026-championship. GOLF1- is the prefix"
    assert read_chat(talk) == Chat((), ())


def test_a_code_cut_short_does_not_swallow_the_next():
    chat = read_chat(f"{ROUND[:50]}\n{HOLE} {HOLE.replace('1-', '2-')} {HOLE[:-1]}U")
    assert chat.codes == (FoundCode(HOLE),)
    assert [(each.error.line, each.error.cause) for each in chat.damaged] == [
        (1, Malformed.CODE_CHECKSUM),
        (2, Malformed.TOO_NEW),
        (2, Malformed.CODE_CHARACTER),
    ]


def test_nothing_is_lost_or_doubled_where_one_stretch_of_a_long_chat_meets_the_next():
    for short in range(30):
        chat = "\n".rjust(STRETCH - short, "x") + f"[Ann] [3:25] {HOLE}"
        assert read_chat(chat).codes == (FoundCode(HOLE, "", "Ann"),)


@pytest.mark.parametrize("encoding", ["utf-8", "cp949"])
def test_an_export_cut_in_the_middle_of_a_letter_keeps_its_code(encoding):
    assert find_code(f"[민지] [오후 3:25] {HOLE}\n안녕".encode(encoding)[:-1]).code == HOLE


@pytest.mark.parametrize("encoding", ["cp949", "utf-16", "utf-16-le", "utf-16-be"])
def test_an_export_saved_again_reads_the_same(encoding):
    assert read_chat(CHATS[0].read_text("utf-8-sig").encode(encoding)).codes == IN_EVERY_SAMPLE


def test_a_zipped_export_reads_like_its_text():
    export = zipped({"IMG-1.jpg": ROUND, "대화/_chat.txt": CHATS[0].read_bytes()})
    assert read_chat(export).codes == IN_EVERY_SAMPLE


def test_a_zips_media_do_not_count_against_the_size_limit(tmp_path):
    export = zipped({"VID-1.mp4": bytes(MAX_BYTES), "_chat.txt": CHATS[0].read_bytes()}, ZIP_STORED)
    (tmp_path / "chat.zip").write_bytes(export)
    for content in (export, read_file(tmp_path / "chat.zip")):
        assert read_chat(content).codes == IN_EVERY_SAMPLE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b" " * (MAX_BYTES + 1), Malformed.TOO_LARGE),
        (lambda: zipped({"a.txt": b" " * MAX_BYTES, "b.txt": " "}), Malformed.TOO_LARGE),
        (lambda: "GOLF1-A " * (code_finder.MAX_CODES + 1), Malformed.TOO_MANY_CODES),
        (lambda: zipped({"a.txt": HOLE})[:-30], Malformed.BAD_ZIP),
        (lambda: zipped({"a.txt": HOLE}, ZIP_BZIP2), Malformed.BAD_ZIP),
        (lambda: zipped({"a.jpg": HOLE}), Malformed.BAD_ZIP),
        (lambda: b"\x89PNG\x81\xff\x00", Malformed.NOT_TEXT),
    ],
)
def test_past_a_limit_or_in_a_broken_zip_no_code_is_even_tried(monkeypatch, content, cause):
    monkeypatch.setattr(code_finder, "is_sound", pytest.fail)
    with pytest.raises(BadInput) as refusal:
        read_chat(content())
    assert refusal.value.cause is cause


def test_no_stretch_of_text_is_tried_for_two_codes(monkeypatch):
    tries = []
    monkeypatch.setattr(code_finder, "is_sound", tries.append)
    assert len(read_chat("GOLF1-A A " * 200).damaged) == 200
    assert len(tries) == 400
