"""The game in the browser: the server's side of `/ws/play`."""

from golf_server.play.solver_queue import SolverQueue
from golf_server.play.trouble import Trouble

__all__ = ["SolverQueue", "Trouble"]
