"""Who can open a link: only this computer, its network, or anybody."""

from enum import StrEnum
from ipaddress import ip_address
from urllib.parse import urlsplit

_HOME_SUFFIXES = (".local", ".lan", ".internal", ".home.arpa")


class Reach(StrEnum):
    COMPUTER = "computer"
    NETWORK = "network"
    INTERNET = "internet"


def reach_of(address: str) -> Reach:
    """Judged from the address alone: no name is looked up."""
    host = urlsplit(address).hostname or ""
    try:
        ip = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return Reach.COMPUTER
        at_home = "." not in host or host.endswith(_HOME_SUFFIXES)
        return Reach.NETWORK if at_home else Reach.INTERNET
    if ip.is_loopback or ip.is_unspecified:
        return Reach.COMPUTER
    return Reach.INTERNET if ip.is_global else Reach.NETWORK
