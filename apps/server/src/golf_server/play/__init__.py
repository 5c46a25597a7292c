"""The socket adapter between `/ws/play` and a `golf_play` session."""

from golf_play.compat.requests import read_records
from golf_play.trouble import Trouble
from golf_play.wire import decode_request
from golf_server.budgets.solver_queue import SolverQueue
from golf_server.play.connection import handle_play

__all__ = ["SolverQueue", "Trouble", "decode_request", "handle_play", "read_records"]
