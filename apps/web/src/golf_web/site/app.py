"""The installable app: its page, manifest and service worker, and the engine's files."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from html import escape
from urllib.parse import urlsplit

from golf_art import palette, svg
from golf_text import Language, Words
from golf_web.documents.frame import Addresses, carried
from golf_web.documents.pages import game_page
from golf_web.documents.sources import page_script, script, style_sheet
from golf_web.licences import kept_notices, licences_text
from golf_web.site.files import Files, Kept
from golf_web.site.wasm_gc import without_wasm_gc

GENERATOR = '<meta name="generator" content="golf site">'
_MANIFEST = "manifest.webmanifest"
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; worker-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; connect-src 'self'"
)


@dataclass(frozen=True)
class Hosting:
    """Where the app stands. Addresses have no slash at the end."""

    url: str | None = None  # its own, which a link's preview picture needs
    server: str | None = None  # the `golf serve` through which players go live
    served: bool = False  # by `golf serve` itself, whose own page comes first while it answers
    site: str | None = None  # for that server's share links, where friends could not reach it

    @property
    def page(self) -> str:
        return "offline.html" if self.served else "index.html"


def app_files(engine: Mapping[str, bytes], hosting: Hosting) -> dict[str, bytes]:
    """By path, in an order that is safe to publish in: no file comes before one that it names."""
    files = Files()
    offer = {
        "engine": _engine(files, engine),
        "served": hosting.served,
        "url": hosting.url,
        "site": hosting.site,
    }
    manifest, page = _manifest(files), _page(files, hosting)
    # The page carries its version, by which the service worker knows it for its own.
    version = sha256(page(offer) + manifest).hexdigest()[:12]
    offer["version"] = version
    build = {
        "version": version,
        "page": hosting.page if hosting.served else "./",
        "manifest": _MANIFEST,
        "networkFirst": hosting.served,
        "files": files.kept[Kept.ALWAYS],
        "caddieFiles": files.kept[Kept.FOR_THE_CADDIE],
    }
    worker = f"self.build = {json.dumps(build)};\n{script('engine/service-worker.js')}"
    notices = kept_notices("Pyodide", "Python", "Emscripten") | json.loads(engine["licences"])
    return {
        **files.contents,
        **({"engine.json": json.dumps(offer).encode()} if hosting.served else {}),
        "licences.txt": licences_text(notices).encode("utf-8-sig"),
        _MANIFEST: manifest,
        hosting.page: page(offer),
        "service-worker.js": worker.encode(),
    }


def _engine(files: Files, engine: Mapping[str, bytes]) -> dict[str, object]:
    return {
        "worker": files.add("engine.js", script("engine/worker.js")),
        "loader": files.add("pyodide.js", without_wasm_gc(engine["loader"])),
        "glue": files.add("pyodide-asm.js", without_wasm_gc(engine["glue"])),
        "lock": json.loads(engine["lock"]),
        "wasm": files.add_pieces("wasm", engine["wasm"]),
        "packs": [files.add_pieces(name, engine[name]) for name in ("python", "game")],
        "numpy": files.add_pieces("numpy", engine["numpy"], Kept.FOR_THE_CADDIE),
    }


def _manifest(files: Files) -> bytes:
    from golf_web.site import icons  # A server starts without Pillow.

    english, korean = Words(Language.ENGLISH), Words(Language.KOREAN)
    pictures = [
        ("any", 192, icons.icon(192)),
        ("any", 512, icons.icon(512)),
        ("maskable", 512, icons.full_icon(512, logo_share=0.62)),
    ]
    manifest = {
        "name": english("game.title"),
        "name_localized": {"ko": korean("game.title")},
        "description": english("game.tagline"),
        "description_localized": {"ko": korean("game.tagline")},
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": palette.PINE.hex,
        "theme_color": palette.PINE.hex,
        "icons": [
            {
                "src": files.add(f"icon-{purpose}-{size}.png", content),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for purpose, size, content in pictures
        ],
    }
    return json.dumps(manifest).encode()


def _page(files: Files, hosting: Hosting) -> Callable[[object], bytes]:
    from golf_web.site import icons  # A server starts without Pillow.

    preview = files.add("preview.jpg", icons.link_preview(), Kept.NEVER)
    touch_icon = files.add("icon-touch.png", icons.full_icon(180, logo_share=0.8))
    at = Addresses(
        icon=files.add("icon.svg", svg.favicon()),
        styles=files.add("play.css", style_sheet("play")),
        script=files.add("play.js", page_script("play/main.js")),
    )
    head = [
        *([] if hosting.served else _static_host_tags(hosting.server)),
        f'<meta property="og:image" content="{escape(hosting.url or ".")}/{preview}">',
        f'<meta property="og:image:width" content="{icons.PREVIEW_SIZE[0]}">',
        f'<meta property="og:image:height" content="{icons.PREVIEW_SIZE[1]}">',
        '<meta name="twitter:card" content="summary_large_image">',
        f'<link rel="manifest" href="{_MANIFEST}">',
        f'<link rel="apple-touch-icon" href="{touch_icon}">',
    ]
    # It is one file for everybody, so a link's preview speaks both languages.
    both = (Language.ENGLISH, Language.KOREAN)
    return lambda offer: game_page(both, at, "\n".join([*head, carried("offer", offer)]))


def _static_host_tags(server: str | None) -> list[str]:
    """They say what `golf serve` says in its headers."""
    policy = _POLICY
    if server:
        address = urlsplit(server)
        policy += f" {address.scheme.replace('http', 'ws')}://{address.netloc}"
    return [
        GENERATOR,
        f'<meta http-equiv="Content-Security-Policy" content="{escape(policy)}">',
        '<meta name="referrer" content="no-referrer">',
        f'<meta name="golf-server" content="{escape(server or "")}">',
    ]
