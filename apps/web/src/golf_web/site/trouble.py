"""Why the site cannot be written."""

from golf_core import Cause


class SiteTrouble(Cause):
    NEEDS_NODE = (
        "building the site needs Node.js 18 or later, with npm, and {program} was not found; "
        "install them (Debian: sudo apt install npm; elsewhere: https://nodejs.org)"
    )
    RUNTIME_NOT_FETCHED = "{package} could not be fetched ({detail})"
    RUNTIME_CHECKSUM = "{package} is not the file that this game was tested with; it was not used"
    ENGINE_NOT_COMPILED = "the game could not be compiled for the browser ({detail})"
    ANOTHER_SITE = "the folder holds another site's index.html; choose an empty or a new folder"
    SITE_NOT_WRITTEN = "the site cannot be written ({detail})"
