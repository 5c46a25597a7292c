"""Answers laid out for a person, each printed as it comes."""

from collections.abc import Iterable

import click
from rich.cells import cell_len

from golf_cli.output import printable
from golf_cli.solving.answers import Answer
from golf_core import Result
from golf_text import Words


class Listing:
    """Rich's tables need all their rows first, so this one knows its widths beforehand."""

    def __init__(self, words: Words, names: Iterable[str]) -> None:
        self._words = words
        self._headings = words("cli.deal"), words("solve.strokes"), words("scorecard.result")
        results = (words(f"result.{result}") for result in Result)
        self._widths = [
            max(map(cell_len, (heading, *cells)))
            for heading, cells in zip(self._headings, (names, ["-16"], results), strict=True)
        ]
        self._solved = self._clearable = self._strokes = 0

    def add(self, answer: Answer) -> None:
        if not self._solved:
            heading = self._line(*self._headings, self._words("solve.line"))
            click.secho(heading, bold=True)
        name = str(answer.deal or printable(answer.target))
        result = self._words.result(answer.strokes, answer.rule)
        click.echo(self._line(name, str(answer.strokes), result, answer.moves))
        self._solved += 1
        self._clearable += answer.clearable
        self._strokes += answer.strokes

    def finish(self) -> None:
        if self._solved:
            click.echo(f"\n{self._words('solve.legend')}")
        if self._solved > 1:
            mean = self._strokes / self._solved
            figures = {"count": self._solved, "clearable": self._clearable, "mean": f"{mean:z.2f}"}
            click.echo(self._words("solve.summary", **figures))

    def _line(self, name: str, strokes: str, result: str, moves: str) -> str:
        cells = name, strokes, result
        gaps = [" " * (width - cell_len(c)) for width, c in zip(self._widths, cells, strict=True)]
        return f"{name}{gaps[0]}  {gaps[1]}{strokes}  {result}{gaps[2]}  {moves}"
