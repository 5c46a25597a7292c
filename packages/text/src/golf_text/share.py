"""The message that a player sends to a friend. It shows no card and no move."""

from golf_core import State, scorecard, share_code
from golf_text.words import Words


def share_link(server: str, code: str) -> str:
    return f"{server.rstrip('/')}/g/{code}"


def share_text(state: State, words: Words, server: str | None = None) -> str:
    """It ends with a link if a server's address is given, and with the bare code otherwise."""
    course, code = state.course, share_code(state)
    title = [words("game.title"), words.course(course), words(f"rule.{course.rule}")]
    way_in = share_link(server, code) if server else code
    return "\n".join([" · ".join(title), *summary(state, words), way_in])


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
