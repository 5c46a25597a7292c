"""The link that opens a numbered puzzle."""

import re

from golf_core import decode_text, read_chat
from golf_play.profile import Profile
from golf_play.views import Message
from golf_play.wording import reach_note

# A whole chat is read for its results, whatever else was sent in it.
_LONGEST_MESSAGE = 500


def message_for(number: str, profile: Profile) -> Message:
    """With no address to link to, the end of a link is enough to paste into Open."""
    words, to = profile.words, profile.for_friends
    address = to.site or to.server
    link = address and puzzle_link(address, number)
    ending = [link] if link else [words("share.how-to-open"), f"#/puzzle/{number}"]
    text = "\n".join([words("range.invitation", number=number), *ending])
    return Message(text, link, reach_note(link, words))


def puzzle_link(address: str, number: str) -> str:
    """This form is permanent."""
    return f"{address.removesuffix('index.html').rstrip('/')}/#/puzzle/{number}"


def number_in(content: bytes) -> str | None:
    """Of the puzzle that a message links to, unless it carries a game too."""
    text = decode_text(content) if len(content) <= _LONGEST_MESSAGE else ""
    found = re.search(r"#/puzzle/([0-9]{1,9})", text)
    return found[1] if found and not read_chat(text).codes else None
