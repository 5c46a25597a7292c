"""What the desktop cannot do alone. The command, which may import the server, hands it over."""

from collections.abc import Callable
from dataclasses import dataclass

from golf_core import State
from golf_text import Language


@dataclass(frozen=True)
class Services:
    export_page: Callable[[State, Language], bytes]
