"""The message that a player sends to a friend. It shows no card and no move."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from golf_core import Course, State, scorecard, share_code, signed_code
from golf_core.formats.share_code import CodedGame
from golf_core.formats.signature import UNSIGNED, Signature
from golf_text.story import story
from golf_text.words import Words


class Signed(NamedTuple):
    code: str
    nickname: str = ""
    signature: Signature = UNSIGNED


def share_link(server: str, code: str) -> str:
    return f"{server.rstrip('/')}/g/{code}"


def site_link(site: str, codes: Iterable[str]) -> str:
    """This form is permanent. A fragment needs no rewrite rule, and never reaches the file host."""
    return f"{site.removesuffix('index.html').rstrip('/')}/#g/{'&'.join(codes)}"


def link_to(codes: Sequence[Signed], server: str | None, site: str | None) -> str | None:
    signed = [signed_code(*each, for_link=True) for each in codes]
    if server and not site and len(signed) == 1:
        return share_link(server, signed[0])
    address = site or server
    return site_link(address, signed) if address else None


def way_in(codes: Sequence[Signed], link: str | None, words: Words) -> list[str]:
    """The last lines of a message: its link, or else the bare codes."""
    return [link] if link else [words("share.how-to-open"), *(signed_code(*each) for each in codes)]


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
    codes = [Signed(share_code(state), nickname)]
    ending = way_in(codes, link_to(codes, server, site), words)
    heading = title(state.course, words)
    return "\n".join([heading, *summary(state, words), *story(state, emoji=emoji), *ending])


def title(course: Course, words: Words) -> str:
    return " · ".join([words("game.title"), words.course(course), words(f"rule.{course.rule}")])


def summary(state: State, words: Words, *, first_go: bool | None = None) -> list[str]:
    """A line for the score, and one for the help taken if there is anything to say.

    Unless `first_go` is given, the log alone tells it.
    """
    coded = CodedGame.of(state)
    strokes = [hole.strokes for hole in scorecard(state).holes if hole.strokes is not None]
    if first_go is None:
        first = state.at_first_go
        first_go = state.finished and first is not None and CodedGame.of(first) == coded
    lines = score_line(state.course, strokes, words), help_line(coded, first_go, words)
    return [line for line in lines if line]


def score_line(course: Course, strokes: Sequence[int], words: Words) -> str:
    """`strokes` are those of the finished holes."""
    if not strokes:
        return words("score.unfinished")
    total, to_par = sum(strokes), sum(strokes) - course.rule.par * len(strokes)
    parts = [words("score.strokes", count=total), words.to_par(to_par)]
    if course.hole_count == 1 and words.has_name(total, course.rule):
        parts = [words.result(total, course.rule), parts[0]]
    elif len(strokes) < course.hole_count:
        parts.append(words("score.through", count=len(strokes)))
    return " · ".join(parts)


def help_line(game: CodedGame, first_go: bool, words: Words) -> str:
    if first_go:
        return words("score.first-go")
    undos, hints = sum(hole.undos for hole in game.holes), sum(hole.hints for hole in game.holes)
    parts = (
        game.practice and words("score.practice"),
        undos and words("score.undos", count=undos),
        hints and words("score.hints", count=hints),
    )
    return " · ".join(part for part in parts if part)
