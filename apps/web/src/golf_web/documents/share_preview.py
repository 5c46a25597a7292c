"""What may be said of a shared game before its cards are seen."""

from msgspec import Struct

from golf_core import State, share_code, signed_code, spectator_view
from golf_text.bilingual import Bilingual, bilingual
from golf_text.share import summary

_SCORE_FIELDS = ("par", "hole", "hole_count", "hole_finished", "scorecard", "strokes", "to_par")


class SharePreview(Struct, frozen=True):
    code: str
    title: Bilingual
    summary: Bilingual
    score: dict[str, object]  # the part of a view that a scorecard is drawn from
    nickname: str = ""
    signed: str = ""  # the code with the nickname, as the game takes it


def share_preview(state: State, nickname: str = "") -> SharePreview:
    course, view = state.course, spectator_view(state)
    return SharePreview(
        code=share_code(state),
        title=bilingual(lambda words: f"{words.course(course)} · {words(f'rule.{course.rule}')}"),
        summary=bilingual(lambda words: " · ".join(summary(state, words))),
        score={name: getattr(view, name) for name in _SCORE_FIELDS},
        nickname=nickname,
        signed=signed_code(share_code(state), nickname),
    )
