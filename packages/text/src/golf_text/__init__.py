"""Every Korean and English string, once, for all front ends."""

from golf_text.languages import Language, system_language
from golf_text.share import share_link, share_text
from golf_text.words import Words

__all__ = ["Language", "Words", "share_link", "share_text", "system_language"]
