"""A link's secret and token, and how far its address reaches."""

import re
import secrets
from enum import StrEnum
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import urlsplit

from golf_core import BadInput
from golf_live.messages import LiveTrouble

_HOME_SUFFIXES = (".local", ".lan", ".internal", ".home.arpa")


class Reach(StrEnum):
    COMPUTER = "computer"
    NETWORK = "network"
    INTERNET = "internet"


def new_secret() -> str:
    return secrets.token_hex(32)


def token_of(secret: str) -> str:
    """Anyone can check a secret against its token, and nobody can work back from the token."""
    if not re.fullmatch(r"[0-9a-f]{64}", secret):
        raise BadInput(LiveTrouble.BAD_SECRET)
    return sha256(bytes.fromhex(secret)).hexdigest()[:32]


def is_token(text: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{32}", text) is not None


def watch_link(address: str, token: str) -> str:
    return f"{address.rstrip('/')}/watch/{token}"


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
