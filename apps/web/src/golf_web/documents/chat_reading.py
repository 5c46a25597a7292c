"""The core's patterns and limits, with which pages/play/chat.js cuts a chat down to its codes."""

from golf_core import BadInput, Malformed
from golf_core.formats import (
    archive,
    code_finder,
    code_text,
    decoding,
    scanning,
    senders,
    signature,
)
from golf_text import Language, Words


def chat_reading() -> dict[str, object]:
    refusals = {
        "tooLarge": BadInput(Malformed.TOO_LARGE, megabytes=decoding.MAX_MEGABYTES),
        "tooMany": BadInput(Malformed.TOO_MANY_CODES, limit=code_finder.MAX_CODES),
        "badZip": BadInput(Malformed.BAD_ZIP),
    }
    return {
        "start": code_finder.START,
        "piece": code_finder.PIECE,
        "likeACode": code_finder.LIKE_A_CODE,
        "signature": signature.SIGNATURE,
        "messageStart": senders.MESSAGE_START,
        "tableHead": senders.TABLE_HEAD,
        "tableHeadReach": senders.TABLE_HEAD_REACH,
        "tableRow": senders.TABLE_ROW,
        "prefix": code_text.PREFIX,
        "alphabet": code_text.ALPHABET,
        "maxLetters": code_text.MAX_LETTERS,
        "maxCodes": code_finder.MAX_CODES,
        "maxBytes": decoding.MAX_BYTES,
        "maxTextFiles": archive.MAX_TEXT_FILES,
        "reach": signature.REACH,
        "stretch": scanning.STRETCH,
        "overlap": scanning.OVERLAP,
        "refusals": {
            name: {language: Words(language).error(error) for language in Language}
            for name, error in refusals.items()
        },
    }
