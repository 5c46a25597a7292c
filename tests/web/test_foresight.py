"""What the page foresees from a log alone is what `Player` then answers."""

import random
from functools import partial

import pytest

from golf_core import Course, IllegalMove, Move, Rule, player_view
from golf_play import Player, aids_at, commands, refusal_text
from golf_text import Language, Words
from support.page_scripts import as_json, in_node

FORESEE = """({ Foresight }, [start, wishes]) => {
    const foresight = new Foresight([start]);
    const table = () => ({
        ...foresight.aids, ...foresight.view, ...foresight.stakes, pile: foresight.aids.waste,
    });
    return wishes.map((wish) => foresight.add(wish) ?? table());
}"""


def presses_of(game):
    plays = [
        ({"type": "play", "column": n}, partial(game.move, Move.of_column(n))) for n in range(7)
    ]
    return {
        **{Move.of_column(column): play for column, play in enumerate(plays)},
        Move.DRAW: ({"type": "draw"}, partial(game.move, Move.DRAW)),
        "u": ({"type": "undo"}, game.undo),
        "r": ({"type": "redo"}, game.redo),
        "R": ({"type": "restart"}, game.restart),
        "h": ({"type": "hint"}, game.hint),
        "n": ({"type": "next-hole"}, game.next_hole),
    }


def outcome_of(press, player):
    game = player.game
    try:
        press()
    except IllegalMove as refusal:
        position = game.state.position
        return {each: refusal_text(Words(each), position, refusal) for each in Language}
    aids, stakes = aids_at(game.state.hole), player.stakes()
    beside = {"pile": aids.waste, "ranks_left": aids.ranks_left, "stuck": aids.stuck}
    table = as_json(player_view(game.state)) | beside | {"code": None}
    return table | {"first_go": stakes.first_go, "costly": stakes.costly}


def stated(table):
    """The core leaves out what is false or missing."""
    return {name: value for name, value in as_json(table).items() if value not in (None, False)}


@pytest.mark.parametrize("rule", Rule)
def test_every_foreseen_table_and_every_refusal_is_the_players_own(rule):
    chance, player = random.Random(rule), Player()
    game = player.do(commands.Begin(Course.of_round(7, rule)))
    presses, wishes, wanted = presses_of(game), [], []
    while not (game.state.finished and chance.random() < 0.05):
        # The odd holes are played with no help, so that they are first goes.
        is_helped = len(game.state.holes) % 2 == 0 or game.state.hole.first_finish
        keys = [*game.state.position.legal_moves() * 30, *"1234567drn"]
        wish, press = presses[chance.choice([*keys, *("uuuuuuurrrh" if is_helped else "")])]
        if is_helped and chance.random() < 0.01:
            wish, press = presses["R"]
        wishes.append(wish)
        wanted.append(outcome_of(press, player))

    (found,) = in_node("table/foresight.js", FORESEE, [(game.events[0], wishes)])
    assert {event["type"] for event in as_json(game.events[1:])} == {w["type"] for w in wishes}
    for wish, foreseen, table in zip(wishes, found, wanted, strict=True):
        assert stated(foreseen) == stated(table), wish
