"""Keeps Pyodide off WebAssembly's garbage collection, which it uses if it can.

iOS 18 accepts such a module and then kills the tab (WebKit bug 293113). Each of Pyodide's two
scripts holds one as a string, and does without if that will not compile, so the string is emptied.
The game runs no slower for it, and so no browser has to be told from an iPad.
"""

import re

from golf_core import GolfError
from golf_web.site.trouble import SiteTrouble

# A module's first bytes, in Base64 or in hexadecimal.
_MODULE = re.compile(rb'"(?:AGFzbQ|0061736d)[\w+/=]*"')


def without_wasm_gc(script: bytes) -> bytes:
    """Raises `GolfError` if another release of Pyodide holds its modules in another way."""
    changed, count = _MODULE.subn(b'""', script)
    if count != 1:
        raise GolfError(SiteTrouble.IPHONES_NOT_GUARDED)
    return changed
