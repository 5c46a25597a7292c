"""Every page that a server sends or a static site holds."""

from collections.abc import Sequence
from functools import cache
from html import escape

from golf_core import GolfError, State
from golf_play.games.table import lesson_table
from golf_text import Language, Words
from golf_web.documents.frame import Addresses, carried, document, notice, program, styles
from golf_web.documents.recipes import recipes
from golf_web.documents.share_preview import share_preview

_PLAY_SECTIONS = (
    *("range", "difficulty"),
    *("help", "hint", "lesson", "records", "reach", "web", "engine", "invitation"),
    *("caddie", "friends", "more", "progress", "study", "transfer"),
    *("start", "report", "first-go", "phone"),
)


def game_page(languages: Sequence[Language], at: Addresses, head: str = "") -> bytes:
    """The browser game, served or static. Its preview in a chat speaks all of `languages`, and
    `head` is more HTML for the head."""
    voices = [Words(language) for language in languages]
    figures = carried("lessons", lesson_table()), carried("recipes", recipes())
    return document(
        voices[0],
        title=" · ".join(words("game.title") for words in voices),
        description=" ".join(words("game.tagline") for words in voices),
        head="\n".join([head, *figures, program(at, *_PLAY_SECTIONS)]),
        content=_needs_script(voices[0]),
    )


@cache
def home_page(language: Language) -> bytes:
    return game_page([language], Addresses.served("", "play"))


@cache
def watch_page(language: Language) -> bytes:
    """The same for every token: the script reads it from the address."""
    words = Words(language)
    return document(
        words,
        title=f"{words('game.title')} · {words('watch.title')}",
        description=words("watch.description"),
        head=program(Addresses.served("../", "watch"), "help"),
        content=_needs_script(words),
    )


def shared_page(state: State, language: Language, nickname: str = "") -> bytes:
    """It names no card and asks nothing of the solver, so a chat's preview is safe and cheap."""
    words, preview = Words(language), share_preview(state, nickname)
    by = f"{nickname} · " if nickname else ""
    at = Addresses.served("../", "replay")
    return document(
        words,
        title=f"{words('game.title')} · {preview.title[language]}",
        description=f"{by}{preview.summary[language]} — {words('watch.challenge')}",
        head=program(at, "caddie", "study") + carried("preview", preview),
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
        head=styles(Addresses.served(root, "replay")),
        content=notice(content),
    )


def _needs_script(words: Words) -> str:
    content = f"<h1>{escape(words('game.title'))}</h1><p>{escape(words('watch.no-script'))}</p>"
    return f"<noscript>{notice(content)}</noscript>"
