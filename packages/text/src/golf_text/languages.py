"""The two languages, and which of them the system asks for."""

import locale
import os
import sys
from enum import StrEnum


class Language(StrEnum):
    KOREAN = "ko"
    ENGLISH = "en"


def system_language() -> Language:
    return Language.KOREAN if _system_locale().lower().startswith("ko") else Language.ENGLISH


def _system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
