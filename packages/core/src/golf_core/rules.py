"""The three rules: which rank goes on which, and each one's par."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType

from golf_core.cards import RANKS


class Rule(StrEnum):
    KING_STOP = "king-stop"
    STANDARD = "standard"
    WRAP = "wrap"

    @property
    def par(self) -> int:
        return _PAR[self]

    @property
    def goes_on(self) -> Mapping[str, str]:
        """For the rank on top of the waste, the ranks that may be played on it: "5" gives "46"."""
        return _GOES_ON[self]


_PAR = {Rule.KING_STOP: 7, Rule.STANDARD: 5, Rule.WRAP: 3}

_NEIGHBOURS = {rank: RANKS[i - 1] + RANKS[i + 1] for i, rank in enumerate(RANKS[1:-1], start=1)}
_GOES_ON = {
    Rule.KING_STOP: MappingProxyType({"A": "2", **_NEIGHBOURS, "K": ""}),
    Rule.STANDARD: MappingProxyType({"A": "2", **_NEIGHBOURS, "K": "Q"}),
    Rule.WRAP: MappingProxyType({"A": "K2", **_NEIGHBOURS, "K": "QA"}),
}
