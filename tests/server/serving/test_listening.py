"""The port, and Windows's ways as far as Linux can act them. `nox -s wine` has the real loop."""

import asyncio
import socket
import sys

import pytest

from golf_core import GolfError
from golf_server.event_loop import keep_accepting
from golf_server.listening import listen


def test_a_connection_reset_during_accept_does_not_end_the_listening():
    outcomes = [ConnectionResetError(), OSError("the network name is no longer available"), "next"]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(keep_accepting(listener, accept)) == "next"
    outcomes[:] = [OSError("closed"), "never"]
    with pytest.raises(OSError, match="closed"):
        asyncio.run(keep_accepting(listener, accept))


@pytest.mark.parametrize(("first", "second"), [("0.0.0.0", "127.0.0.1"), ("127.0.0.1", "0.0.0.0")])
def test_two_servers_never_share_a_port_even_where_the_system_would_let_them(
    monkeypatch, first, second
):
    with listen(first, 0) as one, socket.socket() as allowed:
        monkeypatch.setattr(sys, "platform", "darwin")
        monkeypatch.setattr(socket, "create_server", lambda address, **_: allowed)
        with pytest.raises(GolfError, match="cannot listen"):
            listen(second, one.getsockname()[1])
        assert listen(second, 0) is allowed


def test_a_connection_sends_each_small_frame_at_once():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
