"""Reading a chat's export: its time against its size, the longest wait, and memory on junk."""

import threading
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from golf_core import (
    MAX_BYTES,
    BadInput,
    Course,
    Game,
    read_chat,
    read_code,
    share_code,
    signed_code,
)

TALK = "2026년 2월 20일 오후 3:25, 민지 : 오늘 golf 1판 어땠어? I got 3 over, 내일 또 하자\r\n"


def code_of(deal: int) -> str:
    game = Game.start(Course.of_deal(deal))
    while not game.state.finished:
        game.move(game.state.position.legal_moves()[0])
    return share_code(game.state)


def chat_of(megabytes: int) -> bytes:
    """500 codes to the megabyte."""
    shares = [f"{TALK}3타\r\n{signed_code(code_of(deal), '버디')}\r\n" for deal in range(1, 51)]
    talk = TALK * ((2000 - len(shares[0].encode())) // len(TALK.encode()) + 1)
    return "".join(talk + share for share in shares).encode() * 10 * megabytes


def cpu_seconds(read: Callable[[bytes], object], content: bytes) -> float:
    """The least of three."""
    taken = []
    for _ in range(3):
        began = time.process_time()
        with suppress(BadInput):
            read(content)
        taken.append(time.process_time() - began)
    return min(taken)


def longest_wait(job: Callable[[], object]) -> float:
    """In milliseconds, for a thread that wants to draw while another does the job."""
    worker, longest = threading.Thread(target=job), 0.0
    last = time.perf_counter()
    worker.start()
    while worker.is_alive():
        time.sleep(0.001)
        now = time.perf_counter()
        last, longest = now, max(longest, now - last)
    return longest * 1000


def junk() -> dict[str, bytes]:
    """Each fills the size limit, and ends with a code."""
    kinds = {
        "random bytes": Random(1).randbytes(2**16),
        "empty lines": b"\r\n",
        "one word": b"x",
        "emoji among letters": "golf 😀\r\n".encode(),
        "headings": b"1/2/26, 9:00 - a: b\n",
        "times": b"1:11 - " * 40 + b"\n",
        "braces": b"{}\n",
        "quotation marks": b'"',
    }
    code = f" {code_of(1)}".encode()
    return {name: part * ((MAX_BYTES - 99) // len(part)) + code for name, part in kinds.items()}


def peak_megabytes(content: bytes) -> float:
    tracemalloc.start()
    with suppress(BadInput):
        read_chat(content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def main() -> None:
    small, large = chat_of(1), chat_of(10)
    assert len(read_chat(large).codes) == 5000
    one, ten = cpu_seconds(read_chat, small), cpu_seconds(read_chat, large)
    print(f"{len(small) / 1e6:.1f} MB, 500 codes     {one:.3f} s")
    print(f"{len(large) / 1e6:.1f} MB, 5,000 codes  {ten:.3f} s, {ten / one:.1f} times")
    print(f"  longest wait        {longest_wait(partial(read_chat, large)):.0f} ms")
    print(f"refuse for size       {cpu_seconds(read_chat, b' ' * (MAX_BYTES + 1)):.3f} s")
    print(f"refuse for codes      {cpu_seconds(read_chat, b'GOLF1-A ' * 2_000_000):.3f} s")
    broken = b"GOLF1-" + b"A " * 490 + b". "
    few, many = (cpu_seconds(read_chat, broken * count) for count in (100, 1000))
    print(f"1,000 spaced-out false codes  {many:.3f} s, {many / few:.1f} times 100 of them")
    print(f"read_code on 20 of them       {cpu_seconds(read_code, broken * 20):.3f} s")
    named = [f"[Friend {number}] [3:25] {code_of(1)}\n".encode() for number in range(2000)]
    few, many = (cpu_seconds(read_chat, b"".join(named[:count])) for count in (200, 2000))
    print(f"one code under 2,000 names    {many:.3f} s, {many / few:.1f} times 200 of them")
    for name, content in junk().items():
        seconds, peak = cpu_seconds(read_chat, content), peak_megabytes(content)
        print(f"16 MB of {name:20} {seconds:.2f} s, {peak:.0f} MB at most")


if __name__ == "__main__":
    main()
