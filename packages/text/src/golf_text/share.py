"""The message that a player sends to a friend. It shows no card and no move."""

from collections.abc import Iterable

from golf_core import State, scorecard, share_code, signed_code
from golf_text.story import story
from golf_text.words import Words


def share_link(server: str, code: str) -> str:
    return f"{server.rstrip('/')}/g/{code}"


def site_link(site: str, codes: Iterable[str]) -> str:
    """This form is permanent. A fragment needs no rewrite rule, and never reaches the file host."""
    return f"{site.removesuffix('index.html').rstrip('/')}/#g/{'&'.join(codes)}"


def link_to(code: str, nickname: str, server: str | None, site: str | None) -> str | None:
    signed = signed_code(code, nickname, for_link=True)
    if site:
        return site_link(site, [signed])
    return share_link(server, signed) if server else None


def share_text(
    state: State,
    words: Words,
    server: str | None = None,
    *,
    site: str | None = None,
    nickname: str = "",
    emoji: bool = True,
) -> str:
    """It ends with a link to the site, or else to the server, or else with the bare code."""
    course, code = state.course, share_code(state)
    title = [words("game.title"), words.course(course), words(f"rule.{course.rule}")]
    link = link_to(code, nickname, server, site)
    way_in = [link] if link else [words("share.how-to-open"), signed_code(code, nickname)]
    lines = [" · ".join(title), *summary(state, words), *story(state, emoji=emoji), *way_in]
    return "\n".join(lines)


def summary(state: State, words: Words) -> list[str]:
    """A line for the score, and one for the help taken if there is anything to say."""
    return [line for line in (_score(state, words), _help_taken(state, words)) if line]


def _score(state: State, words: Words) -> str:
    card = scorecard(state)
    finished = sum(hole.strokes is not None for hole in card.holes)
    if finished == 0:
        return words("score.unfinished")
    parts = [words("score.strokes", count=card.strokes), words.to_par(card.to_par)]
    if state.course.hole_count == 1:
        parts.insert(0, words.result(card.strokes, card.rule))
    elif not card.finished:
        parts.append(words("score.through", count=finished))
    return " · ".join(parts)


def _help_taken(state: State, words: Words) -> str:
    card = scorecard(state)
    parts = (
        state.start.practice and words("score.practice"),
        card.undos and words("score.undos", count=card.undos),
        card.hints and words("score.hints", count=card.hints),
        state.unaided and state.finished and words("score.unaided"),
    )
    return " · ".join(part for part in parts if part)
