"""A watch link's secret and token."""

import re
import secrets
from hashlib import sha256

from golf_core import BadInput
from golf_core.reach import Reach as Reach
from golf_core.reach import reach_of as reach_of
from golf_live.messages import LiveTrouble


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
