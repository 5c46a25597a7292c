"""Starts games on deals that nobody has chosen."""

from random import Random
from typing import TYPE_CHECKING

from golf_core import MAX_DEAL, Course, Rule
from golf_solver import clearable_deal

if TYPE_CHECKING:
    from golf_desktop.app import App


def deal_round(app: "App", rule: Rule) -> None:
    app.begin(Course.of_round(Random().randint(1, MAX_DEAL), rule))


def deal_single(app: "App", rule: Rule, *, clearable: bool) -> None:
    app.clearable_only = clearable
    if clearable:
        app.screen.work(lambda: Course.of_deal(clearable_deal(rule, Random()), rule), app.begin)
    else:
        app.begin(Course.of_deal(Random().randint(1, MAX_DEAL), rule))
