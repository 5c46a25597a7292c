"""The game in the browser: the server's side of `/ws/play`."""

from golf_server.play.connection import handle_play
from golf_server.play.messages import decode_request
from golf_server.play.results import read_records
from golf_server.play.solver_queue import SolverQueue
from golf_server.play.trouble import Trouble

__all__ = ["SolverQueue", "Trouble", "decode_request", "handle_play", "read_records"]
