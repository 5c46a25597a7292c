"""A server seldom collects garbage in full, so nothing large may be left in a cycle."""

import signal
import sys

from golf_core import encode_event
from golf_live import new_secret
from support.games import game_of
from support.play_socket import page_at
from support.servers import Server
from support.waiting import until

LOG = b"\n".join(map(encode_event, game_of(1, "du" * 2000).events))
# `golf`, which collects garbage only on a signal, and then says how large the largest piece was.
WEIGHING = """
import gc, signal, sys
from golf_cli.__main__ import main

def weigh(*_):
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    pieces = [*gc.garbage, *(x for x in gc.get_referents(*gc.garbage) if type(x) is bytes)]
    print("largest", max(map(sys.getsizeof, pieces), default=0), file=sys.stderr)

gc.disable()
signal.signal(signal.SIGUSR1, weigh)
main()
"""


class WeighingServer(Server):
    command = (sys.executable, "-c", WEIGHING)

    def largest_garbage(self):
        self.process.send_signal(signal.SIGUSR1)
        until(lambda: "largest" in self.log() and self.log().endswith("\n"))
        return int(self.log().partition("largest")[2].split()[0])


def answer_to(page, type, **fields):
    page.send(type, **fields)
    while "id" not in (frame := page.hear()):
        pass
    return frame


def test_ended_broadcasts_and_refused_uploads_are_freed_while_their_player_stays():
    with WeighingServer() as server, page_at(server) as page:
        page.upload(LOG)
        page.ask("resume")
        for _ in range(3):
            assert "answer" in answer_to(page, "go-live", secret=new_secret())
            answer_to(page, "stop-live")
        page.upload(b"x" * len(LOG))
        assert "refusal" in answer_to(page, "import")
        answer_to(page, "advise")
        assert server.largest_garbage() < 20_000
