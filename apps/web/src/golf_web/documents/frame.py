"""What every document has round its content."""

from dataclasses import dataclass
from functools import cache
from html import escape

import msgspec

from golf_art import palette, svg
from golf_art.effects import effects
from golf_core.version import VERSION
from golf_text import Words
from golf_web.documents.languages import strings

# The catalogue's sections that the shared scripts speak from.
_SECTIONS = (
    *("game", "rule", "mode", "course", "result", "scorecard", "score", "figure", "table"),
    *("action", "spoiler", "settings", "live", "review", "card", "spoken", "watch"),
)
_BACKDROP = (
    '<svg class="backdrop" aria-hidden="true">'
    '<use class="wide" href="#course-wide"/><use class="tall" href="#course-tall"/></svg>'
)


def document(words: Words, *, title: str, description: str, head: str, content: str) -> bytes:
    """`head` and `content` are HTML; the title and the description are text."""
    return f"""<!doctype html>
<html lang="{words.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="only light">
<title>{escape(title)}</title>
<meta name="description" content="{escape(description)}">
<meta property="og:type" content="website">
<meta property="og:title" content="{escape(title)}">
<meta property="og:description" content="{escape(description)}">
<meta name="golf-version" content="{VERSION}">
<meta name="theme-color" content="{palette.PINE.hex}">
{carried("effects", effects())}
{head}
</head>
<body>
{_BACKDROP}
<p class="too-old" role="alert">{escape(words("browser.too-old"))}</p>
<div id="app">{content}</div>
{svg.symbols()}
</body>
</html>
""".encode()


@dataclass(frozen=True)
class Addresses:
    """Where a page finds its files. Only these differ between a server's page and a site's."""

    icon: str
    styles: str
    script: str

    @classmethod
    def served(cls, root: str, folder: str) -> "Addresses":
        """`root` leads from the page up to the server's own root, which a proxy may have moved."""
        pages = f"{root}pages"
        return cls(f"{pages}/favicon.svg", f"{pages}/{folder}.css", f"{pages}/{folder}.js")


def styles(at: Addresses) -> str:
    return f'<link rel="icon" href="{at.icon}">\n<link rel="stylesheet" href="{at.styles}">'


@cache
def program(at: Addresses, *sections: str) -> str:
    """A page's styles, strings and script."""
    # A module would not run from a file, where the page has to say that it needs a web server.
    script = f'<script defer src="{at.script}"></script>'
    return "\n".join([styles(at), catalogue(*sections), script])


def catalogue(*sections: str) -> str:
    return carried("catalogue", strings({*_SECTIONS, *sections}))


def carried(name: str, value: object) -> str:
    """JSON for a script to read. With no `<` in it, nothing inside can end the element."""
    text = msgspec.json.encode(value).decode().replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def notice(content: str) -> str:
    """A panel in the middle of the course, under the logo."""
    logo = '<svg class="logo" aria-hidden="true"><use href="#logo"/></svg>'
    return f'<main class="centred"><div class="notice panel">{logo}{content}</div></main>'
