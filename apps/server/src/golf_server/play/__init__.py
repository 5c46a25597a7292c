"""The socket adapter between `/ws/play` and a `golf_play` session."""

from golf_play.session import decode_request
from golf_play.session.version_1 import read_records
from golf_play.trouble import Trouble
from golf_server.play.connection import handle_play
from golf_server.play.solver_queue import SolverQueue

__all__ = ["SolverQueue", "Trouble", "decode_request", "handle_play", "read_records"]
