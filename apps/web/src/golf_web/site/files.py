"""A build's files. Each is named after its content, so two builds can never be mixed."""

import re
from base64 import b64encode
from enum import Enum, auto
from hashlib import sha256

FOLDER = "app"
_NAME = re.compile(r"[\w-]+\.[0-9a-f]{12}\.\w+")
# A lost piece is fetched again by itself, and none is too long for a server's timeouts.
_PIECE_BYTES = 512 * 1024

Piece = tuple[str, int]  # its address and its size


class Kept(Enum):
    """Whether a browser keeps a file for offline play."""

    ALWAYS = auto()
    FOR_THE_CADDIE = auto()
    NEVER = auto()


class Files:
    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self.kept: dict[Kept, dict[str, str]] = {kept: {} for kept in Kept}  # with its integrity

    def add(self, name: str, content: bytes | str, kept: Kept = Kept.ALWAYS) -> str:
        """Gives its address from the site's root."""
        content = content.encode() if isinstance(content, str) else content
        stem, _, suffix = name.partition(".")
        digest = sha256(content).digest()
        address = f"{FOLDER}/{stem}.{digest.hex()[:12]}.{suffix}"
        self.contents[address] = content
        self.kept[kept][address] = f"sha256-{b64encode(digest).decode()}"
        return address

    def add_pieces(self, stem: str, content: bytes, kept: Kept = Kept.ALWAYS) -> list[Piece]:
        pieces = (content[at : at + _PIECE_BYTES] for at in range(0, len(content), _PIECE_BYTES))
        return [
            (self.add(f"{stem}-{number}.bin", piece, kept), len(piece))
            for number, piece in enumerate(pieces)
        ]


def is_built(name: str) -> bool:
    """Whether a file in the folder is one of some build's."""
    return _NAME.fullmatch(name) is not None
