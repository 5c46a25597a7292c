from golf_core import Move, Position, Rule
from support.command import golf, golf_json


def test_a_puzzle_as_json_has_answers_that_can_be_played():
    [found] = golf_json("puzzle", "700")
    assert " ".join(found) == "number rule columns waste stock answers theme level"
    assert (found["number"], found["level"]) == (700, 3)
    columns = tuple(map(tuple, found["columns"]))
    position = Position(Rule(found["rule"]), columns, (found["waste"],), tuple(found["stock"]))
    for move in found["answers"][0]:
        position = position.after(Move(move))
    assert len(position.stock) == len(found["stock"]) - 1


def test_a_printed_puzzle_gives_nothing_away():
    lines = golf("puzzle", "1").stdout.splitlines()
    assert (lines[0], len(lines)) == ("Puzzle 1 · Level 1 · Standard", 11)
