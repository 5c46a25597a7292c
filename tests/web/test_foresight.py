"""What the page foresees while it waits is what the core then answers."""

import json
import random
import subprocess
from contextlib import suppress
from pathlib import Path

import msgspec

import golf_web
from golf_core import Course, Game, GolfError, Rule, play_moves, player_view, spark_size
from golf_play.table import aids_at

WISHES = Path(golf_web.__file__).parent / "pages" / "play" / "wishes.js"
LOOK_AHEAD = f"""
import {{ readFileSync }} from "node:fs";
import {{ foreseeAids }} from "{WISHES.with_name("foresight.js").as_uri()}";
import {{ lookAhead }} from "{WISHES.as_uri()}";
const {{ cases, sparks }} = JSON.parse(readFileSync(0));
console.log(JSON.stringify(cases.map((saved) => {{
    const {{ view, refused, trail }} = lookAhead(saved.view, saved, 0, sparks);
    return {{ refused, view: {{ ...view, aids: foreseeAids(saved.view.aids, trail, view) }} }};
}})));
"""


def table_at(state):
    aids = msgspec.to_builtins(aids_at(state.hole)) | {"lesson": "not foreseen"}
    return msgspec.to_builtins(player_view(state)) | {"aids": aids}


def played_at_random(number, rule):
    """A round's log and the view after each event, with undos across the ends of holes."""
    chance, game = random.Random(number), Game.start(Course.of_round(number, rule), id="any")
    views = []
    game.subscribe(lambda _, state: views.append(table_at(state)), since=0)
    while len(game.state.holes) < 3:
        if game.state.hole.finished and chance.random() < 0.4:
            game.next_hole()
        moves = [*game.state.position.legal_moves() * 20, *"uuuuurrrr" * 2, "h"]
        with suppress(GolfError):
            game.restart() if chance.random() < 0.01 else play_moves(game, chance.choice(moves))
    return msgspec.to_builtins(game.events), json.loads(msgspec.json.encode(views))


def wish_for(event, view):
    tops = [cards[-1] if cards else None for cards in view["columns"]]
    return {"type": "play", "column": tops.index(event["card"])} if "card" in event else event


def test_every_foreseen_table_is_the_cores_own():
    cases, wanted = [], []
    for number, rule in enumerate(Rule, start=1):
        events, views = played_at_random(number, rule)
        for end in range(1, len(events)):
            start = max(1, end - end % 9)
            waiting = events[start : end + 1]
            if views[end]["hole_finished"] or any("board" in event for event in waiting):
                continue
            pending = list(map(wish_for, waiting, views[start - 1 :]))
            cases.append({"view": views[start - 1], "events": events[:start], "pending": pending})
            wanted.append(views[end])
    given = json.dumps({"cases": cases, "sparks": list(map(spark_size, range(52)))})
    node = ["node", "--input-type=module", "--eval", LOOK_AHEAD]
    found = json.loads(subprocess.check_output(node, input=given, text=True))

    assert {view["event"] for view in wanted} == {"play", "draw", "undo", "redo", "restart", "hint"}
    assert any(case["view"]["hole_finished"] for case in cases)
    for ahead, view in zip(found, wanted, strict=True):
        assert ahead["refused"] == []
        assert stated(ahead["view"]) == stated(view)


def stated(view):
    """The core leaves out what is false or missing."""
    return {name: value for name, value in view.items() if value not in (None, False)}
