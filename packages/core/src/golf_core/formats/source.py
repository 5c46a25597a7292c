"""Reads whatever a friend sent: a replay file, or a message or link with a share code in it."""

from golf_core.formats.decoding import decode_text
from golf_core.formats.replay_file import read_replay
from golf_core.formats.share_code import read_code
from golf_core.game import Game


def read_game(content: bytes | str) -> Game:
    """Raises `BadInput`."""
    text = decode_text(content)
    # The JSON that `golf share` prints holds a code, like any other message.
    head = text[:100_000].lstrip()[:1000]
    is_replay = (head.startswith("{") or '"golf-replay"' in head) and "GOLF1-" not in head.upper()
    return read_replay(text) if is_replay else read_code(text)
