"""A build's files. Each is named after its content, so two builds can never be mixed."""

import re
from base64 import b64encode
from hashlib import sha256

FOLDER = "app"
_NAME = re.compile(r"[\w-]+\.[0-9a-f]{12}\.\w+")
# A lost piece is fetched again by itself, and none is too long for a server's timeouts.
_PIECE_BYTES = 512 * 1024

Piece = tuple[str, int]  # its address and its size


class Files:
    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self.kept_offline: dict[str, str] = {}  # each one's subresource integrity

    def add(self, name: str, content: bytes | str, *, offline: bool = True) -> str:
        """Gives its address from the site's root."""
        content = content.encode() if isinstance(content, str) else content
        stem, _, suffix = name.partition(".")
        digest = sha256(content).digest()
        address = f"{FOLDER}/{stem}.{digest.hex()[:12]}.{suffix}"
        self.contents[address] = content
        if offline:
            self.kept_offline[address] = f"sha256-{b64encode(digest).decode()}"
        return address

    def add_pieces(self, stem: str, content: bytes, *, offline: bool = True) -> list[Piece]:
        pieces = (content[at : at + _PIECE_BYTES] for at in range(0, len(content), _PIECE_BYTES))
        return [
            (self.add(f"{stem}-{number}.bin", piece, offline=offline), len(piece))
            for number, piece in enumerate(pieces)
        ]


def is_built(name: str) -> bool:
    """Whether a file in the folder is one of some build's."""
    return _NAME.fullmatch(name) is not None
