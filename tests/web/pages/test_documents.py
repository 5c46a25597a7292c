import json
import re
from datetime import date
from html import unescape
from urllib.parse import urljoin

import pytest

from golf_core import Course, share_code
from golf_solver import daily_course, review
from golf_text import Language
from golf_web.documents import assets, language_of, replay_of, shared_page
from support.games import finish, finish_hole, game_of

TOKEN = "0" * 32


def meta(page, name):
    return unescape(re.search(f'<meta property="og:{name}" content="(.*?)">', page)[1])


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("ko-KR,ko;q=0.9,en-US;q=0.8", "ko"),
        ("en-GB, ko", "en"),
        ("ja, en;q=0.3, KO ; q=0.5", "ko"),
        ("ko;q=0", "en"),
        ("kok-IN", "en"),
        ("ko;q=soon,,;", "en"),
        ("", "en"),
        (None, "en"),
    ],
)
def test_the_language_is_the_one_that_the_browser_likes_best(header, language):
    assert language_of(header) == language


def test_a_chat_preview_has_the_game_and_its_result_in_the_readers_language(server):
    path = f"/g/{share_code(finish(game_of(1)).state)}"
    english = server.get(path).body.decode()
    korean = server.get(path, {"Accept-Language": "ko"}).body.decode()
    assert meta(english, "title") == "Golf Solitaire · Deal 1 · Standard"
    assert "18 strokes · 13 over par" in meta(english, "description")
    assert meta(korean, "title") == "골프 솔리테어 · 1번 판 · 기본"
    assert "18타 · 13오버파" in meta(korean, "description")


def test_a_share_links_page_names_no_card_and_leaves_the_solver_alone(monkeypatch):
    state = finish(game_of(daily_course(date(2026, 3, 1)))).state
    monkeypatch.delattr("golf_play.replay.steps.review")
    page = shared_page(state, Language.ENGLISH).decode()
    assert "Daily 2026-03-01" in page
    assert not re.findall(r'"[A2-9TJQK][CDHS]"', page)


@pytest.mark.parametrize(
    "path", ["/", f"/watch/{TOKEN}", f"/g/{share_code(game_of(1).state)}", "/no/such/page/here"]
)
def test_all_that_a_page_loads_is_served_and_found_under_a_proxys_prefix_too(server, path):
    links = re.findall(
        r'<(?:link|script) [^>]*(?:href|src)="(.*?)"', server.get(path).body.decode()
    )
    assert links
    for link in links:
        assert urljoin(f"/golf{path}", link).startswith("/golf/pages/")
        assert server.get(urljoin(path, link)).status == 200, link


def test_a_page_carries_only_the_strings_that_it_speaks(server):
    page = server.get(f"/watch/{TOKEN}").body.decode()
    strings = json.loads(re.search('id="catalogue">(.*?)</script>', page)[1])
    assert strings["watch.back-to-live"] == {"en": "Back to live", "ko": "생중계로"}
    assert not [key for key in strings if key.startswith(("cause.", "web.", "records."))]


def test_a_replay_has_the_moves_that_stand_and_the_review_of_each():
    game = finish_hole(game_of(Course.of_round(7), "ddudu"))
    game.next_hole()
    game.draw()
    first, second = replay_of(game.state).holes
    hole = game.state.holes[0]
    assert [step.view.columns for step in first.steps] == [p.columns for p in hole.positions]
    assert tuple(step.best for step in first.steps) == review(hole).best
    assert sum(step.cost for step in first.steps) == hole.position.strokes - first.steps[0].best
    assert first.steps[-1].view.undos == 2
    assert [step.view.stock_left for step in second.steps] == [16, 15]


def test_a_rule_that_uses_has_names_the_elements_that_it_styles():
    """One that may style anything has Chromium restyle every card at every move."""
    sheets = (text for name, text in assets().items() if name.endswith(".css"))
    rules = (line for sheet in sheets for line in sheet.splitlines() if ":has(" in line)
    assert [rule for rule in rules if re.search(r"[ >+~](\*|:not\(|:has\()", rule)] == []
