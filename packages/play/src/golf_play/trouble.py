"""Why something that a player asked for is refused, where the core has no cause of its own."""

from golf_core import Cause


class Trouble(Cause):
    BAD_REQUEST = "the server does not understand the request ({detail})"
    STALE_PAGE = "the game has been updated; reload this page"
    NO_GAME_OPEN = "no game is open on this connection"
    SOLVER_BUSY = "the server is busy; try again in a moment"
    SOLVER_TOO_OFTEN = "that was asked too quickly; try again in a moment"
    NOT_RECORDS = "this is not a Golf Solitaire records file"
    BAD_RECORDS_FILE = "the records file is cut short or damaged ({detail})"
    IMPORT_NOT_KEPT = "the records could not all be saved; make room, and import the file again"
    NO_SUCH_POSITION = "the shared game has no such hole or move"
    NO_SUCH_GAME = "only this game's score is kept here, not its moves"
    NO_SUCH_FRIEND = "there is no such friend's result here any more"
    RECORDS_ARE_IMPORTED = "this is a records file; import it on the Records screen"
