"""What the desktop cannot do alone. The command, which may import the server, hands it over."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Protocol

from golf_core import State
from golf_solver import CaddieReview
from golf_text import Language


class OwnServer(Protocol):
    url: str  # to publish to
    address: str  # for links

    def close(self) -> None: ...


@dataclass(frozen=True)
class Services:
    export_page: Callable[[State, Language], bytes]
    start_server: Callable[[bool, str], OwnServer]  # for the home network?, public_url
    # A process, which holds up no frame, is only safe where the main module guards against it.
    start_caddie: Callable[[], Executor] = ThreadPoolExecutor
    # The same page from the caddie's answers, so that the solver's thread need not work them out.
    export_reviewed: Callable[[State, Language, Sequence[CaddieReview]], bytes] | None = None
