"""A replay as one HTML file that needs no server, with a scorecard that needs no script."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape

from golf_art import svg
from golf_core import State, spectator_view
from golf_play.caddie import Question, consult
from golf_play.replay import replay_of, studies_of
from golf_solver import CaddieReview
from golf_text import Language, Words
from golf_web.documents.frame import carried, catalogue, document, notice
from golf_web.documents.share_preview import share_preview
from golf_web.documents.sources import page_script, style_sheet


def export_page(
    state: State, language: Language, reviews: Sequence[CaddieReview] | None = None
) -> bytes:
    """This runs the solver on every hole, so keep it off a window's thread. Unless it is given the
    caddie's review of each, it asks for them too, which takes a second or two a hole. Given
    an empty sequence, it makes a page with hindsight alone."""
    if reviews is None:
        reviews = [consult(Question.of(hole)) for hole in state.holes]
    words, preview = Words(language), share_preview(state)
    title, summary = preview.title[words.language], preview.summary[words.language]
    head = [
        f'<link rel="icon" href="{_data_url("image/svg+xml", svg.favicon())}">',
        f"<style>{style_sheet('replay')}</style>",
        catalogue("caddie", "study"),
        carried("preview", preview),
        carried("replay", replay_of(state)),
        carried("studies", studies_of(state, reviews)),
        f'<script type="module">{page_script("replay/offline.js")}</script>',
    ]
    content = (
        f"<h1>{escape(title)}</h1><p>{escape(summary)}</p>{_scorecard(state, words)}"
        f'<p class="code">{preview.code}</p>'
        f'<noscript><p class="muted">{escape(words("watch.no-script"))}</p></noscript>'
    )
    return document(
        words,
        title=f"{words('game.title')} · {title}",
        description=summary,
        head="\n".join(head),
        content=notice(content),
    )


def _data_url(kind: str, text: str) -> str:
    return f"data:{kind};base64,{b64encode(text.encode()).decode()}"


def _scorecard(state: State, words: Words) -> str:
    """A row for each hole, so that it reads on a phone with every result's name in full."""
    view = spectator_view(state)
    headings = (words(f"scorecard.{key}") for key in ("hole", "par", "strokes", "result"))
    rows = [
        _row(
            number,
            view.par,
            f'<span class="mark {hole.mark}">{hole.strokes}</span>',
            escape(words.result(hole.strokes, view.rule)),
        )
        for number, hole in enumerate(view.scorecard, start=1)
    ]
    if not view.hole_finished:
        rows.append(_row(view.hole, view.par, "", escape(words("score.unfinished"))))
    if view.hole_count > 1:
        total, to_par = escape(words("scorecard.total")), escape(words.to_par(view.to_par))
        rows.append(_row(total, view.strokes - view.to_par, view.strokes, to_par))
    head = _cells('th scope="col"', map(escape, headings))
    return (
        f'<div class="scorecard by-row"><table aria-label="{escape(words("scorecard.title"))}">'
        f"<thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table></div>"
    )


def _row(heading: object, *cells: object) -> str:
    return f'<tr><th scope="row">{heading}</th>{_cells("td", cells)}</tr>'


def _cells(tag: str, contents: Iterable[object]) -> str:
    return "".join(f"<{tag}>{content}</{tag[:2]}>" for content in contents)
