"""Setting a puzzle, and judging the answer."""

from msgspec.structs import replace

from golf_core import RANKS, rank_of
from golf_play.caddie.explanations import explanation_of
from golf_play.caddie.phrases import tenths
from golf_play.commands import Answer, Pose, ShowRange
from golf_play.context import Context
from golf_play.journal.facts import Answered
from golf_play.puzzles.puzzle import Puzzle
from golf_play.puzzles.runs import cards_of, every_run
from golf_play.sittings.choosing import SITTING, next_name, puzzle_named
from golf_play.sittings.links import message_for
from golf_play.views import Action, Send, ShowPuzzle, Verdict
from golf_play.wording import dotted
from golf_text import Words
from golf_text.hindsight import as_printed

# The puzzles that go with Help's first two tips.
TIPS = {"stop": "634", "ranks": "424"}


def pose(me: Context, command: Pose) -> ShowPuzzle:
    name, words = TIPS.get(command.puzzle, command.puzzle) or next_name(me, command), me.words
    puzzle = puzzle_named(me, name)
    start, rule = puzzle.start, words(f"rule.{puzzle.rule}")
    if puzzle.level:
        name = str(int(name))
        title, level = words("range.puzzle", number=name), words("range.level", level=puzzle.level)
        share = Action(words("range.share"), Send(message_for(name, me.profile)), "share")
    else:
        title, level, share = words("range.own"), "", None
    return ShowPuzzle(
        pose=replace(command, puzzle=name),
        title=title,
        about=dotted(level, rule),
        start=start,
        ranks_left={rank: sum(rank_of(card) == rank for card in start.stock) for rank in RANKS},
        runs=tuple(run for run, _ in every_run(start)),
        sitting=SITTING,
        share=share,
    )


def answer(me: Context, command: Answer) -> Verdict:
    """Only a day's first answer to a puzzle counts. Raises `IllegalMove`."""
    sitting, run, words = command.pose, command.run, me.words
    name = sitting.puzzle
    puzzle, puzzles = puzzle_named(me, name), me.journal.puzzles
    lost, level = puzzle.lost(run), puzzles.level()
    first = next((each for each in puzzles.answers(name) if each.day == me.today), None)
    if not first:
        me.note(first := Answered(puzzle=name, level=puzzle.level, right=not lost, day=me.today))
    results = (*sitting.results, first.right)
    if len(results) < SITTING:
        onward = Action(words("range.next"), replace(sitting, puzzle="", results=results))
    else:
        onward = Action(words("range.finish"), ShowRange(sitting.rule, results))
    why = explanation_of(puzzle.start, puzzle.contrast(run)) if lost else None
    return Verdict(
        right=not lost,
        says=words("range.wrong", strokes=tenths(lost)) if lost else words("range.right"),
        why=why,
        instead="" if lost else _instead(puzzle, words),
        theme=words(f"range.theme.{puzzle.theme}"),
        advice=words(f"range.advice.{puzzle.theme}"),
        news=_news(me, name, level),
        results=results,
        onward=replace(onward, icon="forward", style="primary"),
    )


def _instead(puzzle: Puzzle, words: Words) -> str:
    """What the tempting run would have done."""
    run = puzzle.wrong[0].ending.run
    found, cards = puzzle.contrast(run), cards_of(puzzle.start, run)
    key = "range.instead.run" if run else "range.instead.draw"
    cost = words(key, run=" ".join(map(as_printed, cards)), strokes=tenths(puzzle.lost(run)))
    card = found.cards[0]
    if found.waits:
        return f"{cost} {words('range.instead.delays')}"
    chance = round(100 * (1 - found.played.left[card]))
    key = "range.instead.chance" if chance else "range.instead.stuck"
    return f"{cost} {words(key, card=as_printed(card), chance=chance)}"


def _news(me: Context, name: str, level_before: int) -> str:
    puzzles = me.journal.puzzles
    if name in puzzles.mistakes:
        return me.words("range.comes-back", count=puzzles.days_until(name, me.today))
    level = puzzles.level()
    if level == level_before:
        return ""
    return me.words("range.up" if level > level_before else "range.down", level=level)
