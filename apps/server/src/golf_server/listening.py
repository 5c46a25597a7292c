"""Opens the port, and works out the address to give people."""

import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import ifaddr

from golf_core import Cause, GolfError
from golf_storage.files import detail_of

_NEARBY = 10


class ListenTrouble(Cause):
    CANNOT_LISTEN = "cannot listen on {host}, port {port} ({detail})"


def listen_near(host: str, port: int) -> socket.socket:
    """The first free port from `port` up, so that the same neighbours give the same address."""
    for candidate in range(port, min(port + _NEARBY, 65536)):
        with suppress(GolfError):
            return listen(host, candidate)
    return listen(host, 0)


def listen(host: str, port: int) -> socket.socket:
    """One socket, so that port 0 means one port. Raises `GolfError`."""
    host = host.strip().strip("[]")
    try:
        if sys.platform != "linux":
            _refuse_overlap(host, port)
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as error:
        detail = detail_of(error).partition(" (while")[0]
        raise GolfError(ListenTrouble.CANNOT_LISTEN, host=host, port=port, detail=detail) from None
    # asyncio sets this only on its own sockets. Without it, a reply's second frame waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _refuse_overlap(host: str, port: int) -> None:
    """Windows and macOS let one server have a port on 0.0.0.0 and another on 127.0.0.1."""
    with socket.socket() as probe:
        if sys.platform != "win32":  # as `create_server` does, to ignore closed connections
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host in ("", "0.0.0.0", "::"):
            probe.bind(("127.0.0.1", port))
        elif ":" not in host:
            probe.bind(("0.0.0.0", port))


def local_address(listener: socket.socket) -> str:
    """Where this computer reaches the server."""
    host, port = listener.getsockname()[:2]
    return _url("127.0.0.1" if ip_address(host).is_unspecified else host, port)


def network_address(listener: socket.socket) -> str:
    """Where others reach it, as far as can be told from here."""
    host, port = listener.getsockname()[:2]
    return _url(_own_ip() if ip_address(host).is_unspecified else host, port)


def _own_ip() -> str:
    """The address most likely to be on the home network. This computer's own, if it has none."""
    ips = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in ips if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    # Virtual machines' and containers' adapters end in .1, and most routers hand out 192.168.
    usable.sort(key=lambda ip: (ip.endswith(".1"), not ip.startswith("192.168.")))
    return usable[0] if usable else "127.0.0.1"


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
