"""The range's sheet, and what Records says of where the strokes go."""

from collections import Counter

from golf_core import Rule
from golf_play.caddie.phrases import tenths
from golf_play.commands import Pose, ShowRange
from golf_play.context import Context
from golf_play.puzzles.numbered import headings
from golf_play.puzzles.puzzle import LEVELS
from golf_play.puzzles.themes import Theme
from golf_play.sittings.mistakes import latest_first_goes, study, unstudied
from golf_play.views import (
    Action,
    Actions,
    Block,
    Figure,
    Figures,
    Go,
    Headline,
    Note,
    Row,
    Rows,
    Sheet,
)
from golf_play.wording import dotted


def show_range(me: Context, command: ShowRange) -> Sheet:
    me.in_background("study", study(me, unstudied(me.journal)))
    words, puzzles, rule, results = me.words, me.journal.puzzles, command.rule, command.results
    solved = puzzles.solved()
    figures = (
        Figure(words("range.figure.level"), f"{puzzles.level()} / {LEVELS[-1]}"),
        Figure(words("range.figure.solved"), str(len(solved))),
        Figure(words("range.figure.due"), str(len(puzzles.due(me.today)))),
    )
    start = Action(words("range.more" if results else "range.start"), Pose(rule), "play", "primary")
    top: Block = Note(words("range.about"))
    if results:
        tally = words("range.tally", right=sum(results), count=len(results))
        top = Headline(tally, proud=all(results))
    return Sheet(
        "range",
        dotted(words("range.title"), words(f"rule.{rule}")),
        (top, Figures(figures), _themes(me, rule, solved)),
        (start, Action(words("action.home"), Go("home"), "home")) if results else (start,),
        again=command,
    )


def where_strokes_go(me: Context, rule: Rule) -> list[Block]:
    """Nothing until the caddie has found a mistake."""
    studies = [s for s in map(me.journal.puzzles.study, latest_first_goes(me.journal)) if s]
    lost = sum((Counter(each.lost) for each in studies), Counter[Theme]())
    if not lost:
        return []
    words, (worst, *others) = me.words, sorted(sorted(lost), key=lambda theme: -lost[theme])

    def told(key: str, theme: Theme) -> str:
        strokes, habit = tenths(lost[theme] / 100 / len(studies)), words(f"range.habit.{theme}")
        return words(key, habit=habit, strokes=strokes, count=len(studies))

    sentences = [told("range.strokes.most", worst)]
    sentences += [told("range.strokes.next", theme) for theme in others[:1]]
    label = words("range.practise", theme=words(f"range.theme.{worst}"))
    return [
        Note(" ".join(sentences), "caddie"),
        Actions((Action(label, Pose(rule, worst), "target"),)),
    ]


def _themes(me: Context, rule: Rule, solved: set[str]) -> Rows:
    words, themes = me.words, {n: h.theme for n, h in headings().items() if h.rule is rule}
    counts = Counter(themes.values())
    done = Counter(theme for number, theme in themes.items() if str(number) in solved)
    rows = (
        Row(
            words(f"range.theme.{theme}"),
            words("range.solved-of", solved=done[theme], count=counts[theme]),
            does=Pose(rule, theme),
        )
        for theme in Theme
        if counts[theme]
    )
    return Rows(tuple(rows), words("range.themes"))
