"""The one place where a look at a stock is noted, and where the player is warned of its cost."""

from collections.abc import Iterable

from golf_core import Game, Hole, State
from golf_play.context import Context
from golf_play.journal.facts import Look, cards_key
from golf_play.views import Action, Does, Go, Note, Remember, Sheet
from golf_text import Words


def cards_of(hole: Hole) -> str:
    return cards_key(hole.board.cards)


def is_on_first_go(me: Context, state: State) -> bool:
    """Whether the hole on the table, which is not finished yet, would be a first go."""
    hole, start = state.hole, state.start
    is_fresh = not (start.practice or hole.peeked or hole.first_finish)
    return is_fresh and me.journal.stocks.is_unseen(cards_of(hole), by=start.id)


def would_cost_first_go(me: Context, holes: Iterable[Hole]) -> bool:
    return any(me.journal.stocks.may_be_first(cards_of(hole)) for hole in holes)


def note_look(me: Context, cards: str, *, within: str = "", by_drawing: bool = False) -> None:
    """`within` is the game whose own log tells of the look, if any does."""
    stocks, game = me.journal.stocks, within if by_drawing else ""
    hinted = {within}.union(*(look.during for look in stocks.looks(cards)))
    during = sorted({brief.id for brief in me.store.unfinished() if brief.cards == cards} - hinted)
    is_known = any(look.game in ("", game) for look in stocks.looks(cards))
    if during or (not is_known and stocks.first_go(cards) is None):
        me.note(Look(cards=cards, game=game, during=tuple(during)))
    if me.game:
        log_looks(me, me.game)


def note_looks(me: Context, holes: Iterable[Hole]) -> None:
    for hole in holes:
        note_look(me, cards_of(hole))


def log_looks(me: Context, game: Game) -> None:
    """A look that was taken while the hole was unfinished is a hint in its log."""
    hole, id = game.state.hole, game.state.start.id
    looks = me.journal.stocks.looks(cards_of(hole))
    if not (hole.finished or hole.hints) and any(id in look.during for look in looks):
        game.hint()


def warning(does: Does, why: str, words: Words) -> Sheet:
    """`why` is "hint", "undo", "restart" or "watch"."""
    return Sheet(
        "warning",
        words("first-go.title"),
        (Note(words(f"first-go.why.{why}")), Note(words("first-go.about"), "muted")),
        (
            Action(words("first-go.keep"), Go("back"), style="primary"),
            Action(words(f"first-go.go-on.{why}"), does),
            Action(
                words("first-go.stop-warning"), Remember(does, warn_first_go=False), style="quiet"
            ),
        ),
    )
