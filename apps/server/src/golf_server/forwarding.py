"""Who is asking, and at what address: a proxy's word counts only if the proxy is trusted."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from websockets import Headers

from golf_server.settings import ServerSettings

_HOST = re.compile(r"([\w.-]+|\[(?P<ipv6>[0-9a-f]*:[0-9a-f:.]+)\])(:\d{1,5})?", re.ASCII)
_DEFAULT_PORT = re.compile(r":(80|443)$")


def is_trusted(address: str, settings: ServerSettings) -> bool:
    ip = _ip(address)
    return ip is not None and any(ip in network for network in settings.trusted_proxies)


def client_of(address: str, headers: Headers, settings: ServerSettings) -> str:
    """Each proxy adds to the end of the list, so only what trusted ones added is believed."""
    for claimed in reversed(_listed(headers, "X-Forwarded-For")):
        if not is_trusted(address, settings) or _ip(claimed) is None:
            break
        address = claimed
    return address


def household_of(address: str) -> str:
    """What counts as one address for a limit. In IPv6, one home has a whole /64."""
    ip = _ip(address)
    return str(ip_network((ip.packed, 64), strict=False) if ip and ip.version == 6 else ip)


def asked_address(address: str, headers: Headers, settings: ServerSettings) -> str | None:
    """This server's address as the visitor's browser has it."""
    schemes, hosts = ["http"], _listed(headers, "Host")
    if is_trusted(address, settings):
        schemes += _listed(headers, "X-Forwarded-Proto")
        hosts += _listed(headers, "X-Forwarded-Host")
    host = _HOST.fullmatch(hosts[-1]) if hosts else None
    if not host or (host["ipv6"] and _ip(host["ipv6"]) is None):
        return None
    return f"{'https' if schemes[-1] in ('https', 'wss') else 'http'}://{host[0]}"


def is_own_origin(headers: Headers, *addresses: str | None) -> bool:
    """A browser always names the page that opens a socket. Other clients name none."""
    own = {_DEFAULT_PORT.sub("", urlsplit(a).netloc.lower()) for a in addresses if a is not None}
    origins = _listed(headers, "Origin")
    return all(_DEFAULT_PORT.sub("", origin.partition("://")[2]) in own for origin in origins)


def is_allowed_origin(headers: Headers, settings: ServerSettings) -> bool:
    allowed = settings.allowed_origins
    return "*" in allowed or all(origin in allowed for origin in _listed(headers, "Origin"))


def _listed(headers: Headers, name: str) -> list[str]:
    return [item.strip().lower() for line in headers.get_all(name) for item in line.split(",")]


def _ip(address: str) -> IPv4Address | IPv6Address | None:
    try:
        ip = ip_address(address)
    except ValueError:
        return None
    return getattr(ip, "ipv4_mapped", None) or ip
