"""The engine in a real worker, asked as the page asks it, against the reference and the command."""

import json
from itertools import count
from uuid import uuid4

import msgspec
import pytest

from golf_core import Course, Rule, decode_event, encode_event, share_code
from golf_play import Player, commands
from support.browser import MONITOR
from support.command import golf
from support.games import finish, game_of
from support.messages import zipped
from support.page_scripts import as_json
from support.reference import SAMPLES, rows
from support.static_site import FaultyHost

# The site's own page would start an engine of its own, so this one starts from another file.
START = """async () => {
    const page = new DOMParser().parseFromString(await (await fetch(".")).text(), "text/html");
    const { engine } = JSON.parse(page.getElementById("offer").textContent);
    const [worker, waiting] = [new Worker(engine.worker, { type: "module" }), new Map()];
    const reply = (id) => new Promise((resolve) => waiting.set(id, resolve));
    Object.assign(window, { progress: [], order: [] });
    worker.onmessage = ({ data }) => {
        if (data.progress) progress.push(data.progress);
        if (data.progress || data.loading || data.facts || data.resume || data.more) return;
        order.push(data.id);
        waiting.get(data.id)(data);
    };
    window.askAll = (requests) => Promise.all(requests.map(([request, upload]) => {
        const frame = JSON.stringify(request);
        const bytes = upload.map ? Uint8Array.from(upload) : new TextEncoder().encode(upload);
        worker.postMessage({ frame, upload: bytes });
        return reply(request.id);
    }));
    const root = new URL(".", location.href).href;
    worker.postMessage({ root, engine, site: "https://golf.example.org/play/" });
    return reply(undefined);
}"""


class Engine:
    def __init__(self, page, host):
        self.page, self.host, self._ids = page, host, count(1)
        page.goto(f"{host.url}/licences.txt")
        assert "pars" in page.evaluate(START)

    def replies(self, *asks):
        """Each is a request, or a request and its upload. They are all sent at once."""
        pairs = (ask if isinstance(ask, tuple) else (ask, "") for ask in asks)
        requests = [
            ({"id": next(self._ids), "today": "2026-12-25", "ask": ask}, upload)
            for ask, upload in pairs
        ]
        text = "async (text) => JSON.stringify(await askAll(JSON.parse(text)))"
        return json.loads(self.page.evaluate(text, json.dumps(requests)))

    def answers(self, *asks):
        replies = self.replies(*asks)
        assert [reply for reply in replies if "answer" not in reply] == []
        return [reply["answer"] for reply in replies]


@pytest.fixture(scope="module")
def engine(built_site, chromium):
    """Until the last test, the caddie's NumPy is missing."""
    with FaultyHost(built_site[0]) as host, chromium.new_context(**MONITOR) as context:
        host.missing = "numpy-1"
        yield Engine(context.new_page(), host)


def new_deal(number, rule="standard"):
    return {"type": "new-deal", "number": int(number), "rule": rule}


def intentions(game):
    return msgspec.to_builtins(game.events[1:])


def resume(game):
    return {"type": "resume"}, b"\n".join(map(encode_event, game.events)).decode()


def test_deals_rounds_and_dailies_are_the_references(engine):
    for row in rows("deals.tsv"):
        (update,) = engine.answers(new_deal(row["deal"]))
        board = update["events"][0]["course"]["board"]
        columns = " / ".join(map(" ".join, board["columns"]))
        found = columns, board["waste"], " ".join(board["stock"])
        assert found == (row["columns"], row["waste"], row["stock"])
    for row in rows("rounds.tsv"):
        code = share_code(finish(game_of(Course.of_round(int(row["round"])))).state)
        (replay,) = engine.answers({"type": "review", "code": code})
        deals = [str(hole["steps"][-1]["view"]["deal"]) for hole in replay["holes"]]
        assert deals == row["deals"].split()
    for row in rows("daily.tsv"):
        update, best = engine.answers({"type": "new-daily", "day": row["date"]}, {"type": "best"})
        assert (update["view"]["deal"], best) == (int(row["deal"]), int(row["best"]))


def test_games_end_as_in_the_reference(engine):
    for row in rows("games.jsonl"):
        game = game_of(row["deal"], row["moves"], Rule(row["rule"]))
        begin = {"type": "begin", "course": as_json(game.state.course), "afresh": True}
        view = engine.answers(begin, *intentions(game))[-1]["view"]
        found = view | view["scorecard"][0]
        for figure in ("strokes", "result", "longest_run", "undos", "hints"):
            assert found[figure] == row[figure], (row, figure)


def test_hints_are_among_the_references(engine):
    for row in rows("hints.jsonl"):
        game = game_of(row["deal"], row["moves"], Rule(row["rule"]), id=uuid4().hex)
        _, first = engine.answers(resume(game), {"type": "advise"})
        shown = {"type": "hint", "seq": len(game.events), "move": first["move"]}
        _, second = engine.answers(shown, {"type": "advise"})
        assert first["move"] in row["hint"] and second["move"] in row["best_moves"], row


def test_a_replay_file_has_the_commands_bytes_and_a_share_leads_to_the_site(engine, tmp_path):
    file = tmp_path / "game.golf"
    assert golf("record", "--deal", 1, "--moves", "d4duhd5", "-o", file).returncode == 0
    events = file.read_text(encoding="utf-8").partition("\n")[2].strip()
    assert decode_event(events.splitlines()[-1]).seq == 7
    asks = ({"type": "resume"}, events), {"type": "save"}, {"type": "share"}
    _, saved, shared = engine.answers(*asks)
    assert saved.encode() == file.read_bytes()
    assert f"https://golf.example.org/play/#g/{shared['code']}?id=" in shared["text"]["ko"]


def test_every_way_of_saving_a_message_is_read_and_a_refusal_has_both_languages(engine):
    for sample in (SAMPLES / "messages").iterdir():
        engine.answers(({"type": "open"}, sample.read_text(encoding="utf-8")))
    chat = (SAMPLES / "chats/kakaotalk-windows.txt").read_text(encoding="utf-8")
    for content in (chat.encode("cp949"), chat.encode("utf-16-le"), zipped({"a.txt": chat})):
        (board,) = engine.answers(({"type": "read"}, list(content)))
        assert "민지" in json.dumps(board, ensure_ascii=False)
    (reply,) = engine.replies(({"type": "open"}, "hello"))
    assert reply["refusal"]["cause"] == "no_code" and set(reply["refusal"]["reason"]) == {
        "ko",
        "en",
    }


def test_the_caddie_tries_again_for_numpy_and_holds_up_no_move(engine):
    game = finish(game_of(5))
    question = {"type": "caddie-view", "code": share_code(game.state), "hole": 0}
    assert engine.replies(question)[0]["refusal"]["cause"] == "caddie_not_fetched"

    engine.host.missing = None
    found, *_ = engine.answers(question, new_deal(123_456), {"type": "advise"})
    assert found == as_json(Player().do(commands.CaddieView(question["code"], 0)))
    # In a browser NumPy's indices have 32 bits, which estimates and exact values must both fit.
    assert {bool(found["moments"][step]["error"]) for step in found["stops"]} == {True, False}
    deal, hint, caddie = engine.page.evaluate("order.slice(-3)")
    assert caddie < deal < hint
    progress = engine.page.evaluate("progress")
    for stage in ("fetching", "thinking"):
        assert len({step["done"] for step in progress if step["stage"] == stage}) > 2
