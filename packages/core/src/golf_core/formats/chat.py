"""Takes the share codes out of a message or a whole chat, with whose they are. Nothing else."""

from msgspec import Struct

from golf_core.errors import BadInput
from golf_core.formats.code_finder import first_code, sightings
from golf_core.formats.decoding import decode_text
from golf_core.formats.senders import Senders
from golf_core.formats.signature import UNSIGNED, Signature, signature_after


class FoundCode(Struct, frozen=True):
    """A code in its canonical spelling. A name that is not known is ""."""

    code: str
    nickname: str = ""
    sender: str = ""
    signature: Signature = UNSIGNED

    @property
    def name(self) -> str:
        return self.nickname or self.sender


class DamagedCode(Struct, frozen=True):
    """`error` has the line and the cause."""

    error: BadInput
    sender: str = ""


class Chat(Struct, frozen=True):
    """Both in the order of the text, repeats included."""

    codes: tuple[FoundCode, ...]
    damaged: tuple[DamagedCode, ...]


def find_code(content: bytes | str) -> FoundCode:
    """The code that `read_code` would open, and the names beside it. Raises `BadInput`."""
    text = decode_text(content)
    code, end = first_code(text)
    nickname, signature = signature_after(text, end)
    return FoundCode(code, nickname, Senders(text).at(end - 1), signature)


def read_chat(content: bytes | str) -> Chat:
    """Every code in any text. Raises `BadInput` only past a limit, or for a broken zip.

    The codes' checksums are right. Their moves are not played until `read_code`.
    """
    text = decode_text(content)
    codes: list[FoundCode] = []
    damaged: list[DamagedCode] = []
    senders, line, counted = Senders(text), 1, 0
    for sighting in sightings(text):
        sender = senders.at(sighting.start)
        if isinstance(sighting.code, str):
            nickname, signature = signature_after(text, sighting.end)
            codes.append(FoundCode(sighting.code, nickname, sender, signature))
        else:
            line, counted = line + text.count("\n", counted, sighting.start), sighting.start
            damaged.append(DamagedCode(sighting.code.at(line=line), sender))
    return Chat(tuple(codes), tuple(damaged))
