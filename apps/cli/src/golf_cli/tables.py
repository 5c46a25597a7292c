"""Tables for a terminal. Rich is slow to import, so import this only to print one."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], total: Sequence[object] = ()
) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(_cell, row))
    if total:
        table.add_row(*map(_cell, total), style="bold")
    Console(markup=False, highlight=False).print(table)


def _cell(value: object) -> str:
    return "-" if value is None else str(value)
