"""Why the site cannot be written."""

from golf_core import Cause


class SiteTrouble(Cause):
    NEEDS_NODE = (
        "building the site needs Node.js 18 or later, with npm, and {program} was not found; "
        "install them (Debian: sudo apt install npm; elsewhere: https://nodejs.org)"
    )
    RUNTIME_NOT_FETCHED = "{package} could not be fetched ({detail})"
    INDEX_UNREACHABLE = (
        "{package} could not be fetched: the package index is out of reach ({detail})"
    )
    RUNTIME_WITHDRAWN = (
        "{package} is no longer offered for download, or not by your package index; "
        "update the game, or point GOLF_CACHE at a cache folder that has it"
    )
    IPHONES_NOT_GUARDED = (
        "this Pyodide cannot be kept off wasm-gc, which crashes iPhones; "
        "see golf_web/site/wasm_gc.py"
    )
    RUNTIME_CHECKSUM = "{package} is not the file that this game was tested with; it was not used"
    ENGINE_NOT_COMPILED = "the game could not be compiled for the browser ({detail})"
    ANOTHER_SITE = "the folder holds another site's index.html; choose an empty or a new folder"
    SITE_NOT_WRITTEN = "the site cannot be written ({detail})"
