"""Says things in one language."""

from golf_core import Course, GolfError, Result, Rule, result_of
from golf_text.entries import entries
from golf_text.languages import Language


class Words:
    def __init__(self, language: Language) -> None:
        self.language = Language(language)

    def __call__(self, key: str, /, **blanks: object) -> str:
        """The catalogue's string for `key`, with its blanks filled in."""
        entry = entries()[key]
        singular = self.language is Language.ENGLISH and blanks.get("count") in (1, -1)
        form = "one" if singular and "one" in entry else self.language
        return entry[form].format(**blanks)

    def result(self, strokes: int, rule: Rule) -> str:
        """A hole's golf name: "Birdie", or "+4"."""
        if self.has_name(strokes, rule):
            return self(f"result.{result_of(strokes, rule)}")
        return f"+{strokes - rule.par}"

    def has_name(self, strokes: int, rule: Rule) -> bool:
        return result_of(strokes, rule) is not Result.OVER

    def to_par(self, to_par: int) -> str:
        if to_par == 0:
            return self("score.even")
        return self("score.under" if to_par < 0 else "score.over", count=abs(to_par))

    def course(self, course: Course, *, live: bool = False) -> str:
        """A title: "Daily 2026-12-25", "Round 7" or "Deal 42".

        A deal's or a round's number gives its cards away, so it is left out while `live`.
        """
        if course.daily is not None:
            return self("course.daily", date=course.daily.isoformat())
        if live:
            return self(f"mode.{course.mode}")
        if course.round is not None:
            return self("course.round", number=course.round)
        if course.deal is not None:
            return self("course.deal", number=course.deal)
        return self("course.board")

    def error(self, error: GolfError) -> str:
        """The place and the cause. A cause's own English stands unless the catalogue has better."""
        key = f"cause.{error.cause.name.lower()}"
        in_catalogue = self.language in entries().get(key, ())
        reason = self(key, **error.details) if in_catalogue else error.reason
        if error.line is not None:
            return self("place.line", number=error.line, reason=reason)
        if error.character is not None:
            return self("place.character", number=error.character, reason=reason)
        return reason
