"""Turns a failed connection into a cause that a player can be told."""

from http import HTTPStatus

from websockets import ConnectionClosed, InvalidStatus

from golf_core import GolfError
from golf_core.errors import excerpt
from golf_live.messages import Close, LiveTrouble

_REFUSALS = (Close.REFUSED, Close.TOO_BIG, Close.TOO_FAST)
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)


def trouble_of(error: Exception) -> GolfError:
    match error:
        case ConnectionClosed(rcvd=close) if close and close.code == Close.REPLACED:
            return GolfError(LiveTrouble.LINK_REPLACED)
        case ConnectionClosed(rcvd=close) if close and close.code == Close.TRY_LATER:
            return GolfError(LiveTrouble.SERVER_FULL)
        case ConnectionClosed(rcvd=close) if close and close.code in _REFUSALS:
            return GolfError(LiveTrouble.SERVER_REFUSED, detail=excerpt(close.reason, 120))
        case InvalidStatus(response=response) if response.status_code in _BUSY:
            return GolfError(LiveTrouble.SERVER_FULL)
    detail = excerpt(str(error) or type(error).__name__, 120)
    return GolfError(LiveTrouble.SERVER_UNREACHABLE, detail=detail)
