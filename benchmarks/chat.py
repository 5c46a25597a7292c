"""Reading a chat's export: the cost against its size, and the longest that a screen would wait."""

import json
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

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
from golf_web.documents.chat_reading import chat_reading

CUTTER = Path(__file__).parents[1] / "apps/web/src/golf_web/pages/play/chat.js"
TALK = "2026년 2월 20일 오후 3:25, 민지 : 오늘 golf 1판 어땠어? I got 3 over, 내일 또 하자\r\n"
IN_NODE = """
import { json } from "node:stream/consumers";
const { cutChat } = await import(process.argv[1]);
const { text, reading } = await json(process.stdin);
const bytes = new TextEncoder().encode(text);
let [last, longest] = [performance.now(), 0];
const tick = () => {
  longest = Math.max(longest, performance.now() - last);
  last = performance.now();
};
const [timer, began] = [setInterval(tick, 1), last];
const sent = await cutChat(bytes, reading);
tick();
clearInterval(timer);
console.log(JSON.stringify([(last - began) / 1000, longest, sent.length]));
"""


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


def in_the_page(chat: bytes) -> str:
    given = json.dumps({"text": chat.decode(), "reading": chat_reading()}).encode()
    command = ["node", "--input-type=module", "-e", IN_NODE, CUTTER.as_uri()]
    seconds, wait, size = json.loads(subprocess.check_output(command, input=given))
    return f"{seconds:.2f} s, longest wait {wait:.0f} ms, {size / 1000:.0f} KB sent"


def main() -> None:
    small, large = chat_of(1), chat_of(10)
    assert len(read_chat(large).codes) == 5000
    one, ten = cpu_seconds(read_chat, small), cpu_seconds(read_chat, large)
    print(f"{len(small) / 1e6:.1f} MB, 500 codes     {one:.3f} s")
    print(f"{len(large) / 1e6:.1f} MB, 5,000 codes  {ten:.3f} s, {ten / one:.1f} times (target 12)")
    print(f"  longest wait        {longest_wait(partial(read_chat, large)):.0f} ms")
    print(f"  cut in the page     {in_the_page(large)}")
    print(f"refuse for size       {cpu_seconds(read_chat, b' ' * (MAX_BYTES + 1)):.3f} s")
    print(f"refuse for codes      {cpu_seconds(read_chat, b'GOLF1-A ' * 2_000_000):.3f} s")
    broken = b"GOLF1-" + b"A " * 490 + b". "
    few, many = (cpu_seconds(read_chat, broken * count) for count in (100, 1000))
    print(f"1,000 spaced-out false codes  {many:.3f} s, {many / few:.1f} times 100 of them")
    print(f"read_code on 20 of them       {cpu_seconds(read_code, broken * 20):.3f} s")


if __name__ == "__main__":
    main()
