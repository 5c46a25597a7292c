"""The documents that the server sends."""

from functools import cache
from html import escape

from golf_core import GolfError, State
from golf_text import Language, Words
from golf_web.documents.frame import carried, catalogue, document, notice, program, styles
from golf_web.documents.share_preview import share_preview

_PLAY_SECTIONS = (
    *("help", "hint", "lesson", "records", "reach", "web", "engine", "invitation"),
    *("caddie", "friends", "leaderboard", "more", "progress", "study", "transfer"),
)


@cache
def home_page(language: Language) -> bytes:
    words = Words(language)
    return document(
        words,
        title=words("game.title"),
        description=words("game.tagline"),
        head=program("", "play", *_PLAY_SECTIONS),
        content=_needs_script(words),
    )


def play_page(head: str) -> bytes:
    """The game as one file for everybody, so a link's preview speaks both languages. `head` is the
    HTML that brings its styles and scripts."""
    words, korean = Words(Language.ENGLISH), Words(Language.KOREAN)
    return document(
        words,
        title=f"{words('game.title')} · {korean('game.title')}",
        description=f"{words('game.tagline')} {korean('game.tagline')}",
        head=f"{head}\n{catalogue(*_PLAY_SECTIONS)}",
        content=_needs_script(words),
    )


@cache
def watch_page(language: Language) -> bytes:
    """The same for every token: the script reads it from the address."""
    words = Words(language)
    return document(
        words,
        title=f"{words('game.title')} · {words('watch.title')}",
        description=words("watch.description"),
        head=program("../", "watch", "help"),
        content=_needs_script(words),
    )


def shared_page(state: State, language: Language, nickname: str = "") -> bytes:
    """It names no card and asks nothing of the solver, so a chat's preview is safe and cheap."""
    words, preview = Words(language), share_preview(state, nickname)
    by = f"{nickname} · " if nickname else ""
    return document(
        words,
        title=f"{words('game.title')} · {preview.title[language]}",
        description=f"{by}{preview.summary[language]} — {words('watch.challenge')}",
        head=program("../", "replay", "caddie", "study") + carried("preview", preview),
        content=_needs_script(words),
    )


def missing_page(path: str, language: Language, error: GolfError | None = None) -> bytes:
    """For an unknown path, or a share code with this `error`. It has no script to switch the
    language, so it speaks both."""
    words = Words(language)
    other = Words(next(each for each in Language if each is not words.language))
    root = "../" * (path.partition("?")[0].count("/") - 1)
    key = "watch.missing" if error is None else "watch.bad-code"
    cause = f'<p class="cause">{escape(words.error(error))}</p>' if error else ""
    content = (
        f"<h1>{escape(words(f'{key}.title'))}</h1>{cause}<p>{escape(words(f'{key}.text'))}</p>"
        f'<a class="button primary" href="{root or "./"}">{escape(words("watch.play-own"))}</a>'
        f'<p class="muted" lang="{other.language}">{escape(other(f"{key}.text"))}</p>'
    )
    return document(
        words,
        title=f"{words('game.title')} · {words(f'{key}.title')}",
        description=words(f"{key}.text"),
        head=styles(root),
        content=notice(content),
    )


def _needs_script(words: Words) -> str:
    content = f"<h1>{escape(words('game.title'))}</h1><p>{escape(words('watch.no-script'))}</p>"
    return f"<noscript>{notice(content)}</noscript>"
