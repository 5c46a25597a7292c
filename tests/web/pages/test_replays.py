import pytest
from playwright.sync_api import expect

from golf_core import Course, read_code, replay_file, scorecard, share_code
from golf_solver import review
from support.browser import MONITOR, PHONE, STILL, assert_accessible, expect_table
from support.command import golf
from support.games import finish, game_of
from support.layout import assert_usable_everywhere
from support.reviews import caddies_review

HOLE = finish(game_of(1))
ROUND = finish(game_of(Course.of_round(7)))
TWO_HOLES = read_code(share_code(ROUND.state.through(2)))  # Saving asks the caddie about each.


def link(server, game):
    return f"{server.url}/g/{share_code(game.state)}"


def press(page, name):
    page.get_by_role("button", name=name).click()


def watch_paused(page):
    press(page, "Watch the replay")
    press(page, "Pause")
    page.get_by_role("slider").press("Home")


def test_a_share_link_offers_the_deal_and_warns_before_any_card_is_fetched(server, open_page):
    page, fetched = open_page(**PHONE), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(link(server, HOLE))
    expect(page.get_by_text("The replay shows the stock")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)
    assert not [url for url in fetched if url.endswith("/replay")]
    page.get_by_role("link", name="Play the same deal").tap()
    expect_table(page, HOLE.state.hole.positions[0])


def test_a_replay_plays_by_itself_to_the_result(server, open_page):
    page = open_page(**STILL)
    page.clock.install()
    page.goto(link(server, HOLE))
    press(page, "Watch the replay")
    press(page, "Speed 1×")
    press(page, "Speed 2×")
    page.clock.run_for(1000 * len(HOLE.events))
    expect(page.locator(".plaque")).to_contain_text("18 strokes · 13 over par")
    expect_table(page, HOLE.state.position)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.get_by_role("button", name="Back", exact=True).click()
    expect(page.get_by_role("button", name="Watch the replay")).to_be_visible()


def test_a_replay_steps_and_scrubs_hole_by_hole(server, open_page):
    page = open_page(link(server, ROUND))
    watch_paused(page)
    press(page, "Hindsight")
    page.get_by_role("combobox").select_option(label="Hole 4")
    third, fourth = ROUND.state.holes[2:4]
    expect_table(page, fourth.positions[0])
    press(page, "Step back")
    expect_table(page, third.position)
    page.get_by_role("slider").fill("5")
    expect_table(page, third.positions[5])
    press(page, "Step forward")
    page.keyboard.press("ArrowRight")
    expect_table(page, third.positions[7])
    marks = [f"mark {hole.result.mark}" for hole in scorecard(ROUND.state).holes]
    expect(page.locator(".scorecard .mark")).to_have_class(marks)
    for key in ["PageDown"] * 6 + ["End"]:
        page.keyboard.press(key)
    longest = max(hole.longest_run for hole in ROUND.state.holes)
    expect(page.locator(".plaque")).to_contain_text(f"{scorecard(ROUND.state).strokes} strokes")
    expect(page.locator(".plaque dd")).to_have_text([str(longest), "0", "0"])


def test_the_review_marks_each_costly_move_and_the_one_that_lost_the_clear(server, open_page):
    hole = ROUND.state.holes[1]
    found = review(hole)
    page = open_page(link(server, ROUND) + "?review")
    page.get_by_role("combobox").select_option(label="Hole 2")
    expect(page.get_by_text("The caddie’s score on these cards")).to_be_attached()
    press(page, "Hindsight")
    expect(page.locator(".plot .sign")).to_have_count(sum(cost > 0 for cost in found.costs))
    press(page, "How it adds up")
    expect(page.get_by_text("This is hindsight")).to_be_visible()
    press(page, "Lost the clear")
    expect_table(page, hole.positions[found.lost_clear_at - 1])
    expect(page.locator(".move-note")).to_contain_text("This move lost the clear")
    expect(page.locator(".hinted")).to_have_count(1)


def test_try_from_here_opens_that_position_to_play(server, open_page):
    page = open_page(link(server, HOLE))
    watch_paused(page)
    page.get_by_role("slider").fill("3")
    press(page, "Try from here")
    expect(page.locator(".target[data-stock]")).to_be_visible()
    expect_table(page, HOLE.state.hole.positions[3])
    press(page, "Back to the review")
    expect(page.get_by_role("slider")).to_have_value("3")


def test_a_game_with_no_move_has_a_replay_too(server, open_page):
    game = game_of(5)
    page = open_page(link(server, game) + "?review")
    expect_table(page, game.state.position)


def test_a_replay_that_cannot_be_fetched_can_be_asked_for_again(server, open_page):
    page = open_page(link(server, HOLE), tolerate=["ERR_INTERNET_DISCONNECTED"])
    page.context.set_offline(True)
    press(page, "Watch the replay")
    expect(page.get_by_role("status")).to_contain_text("could not be fetched")
    page.context.set_offline(False)
    watch_paused(page)
    expect_table(page, HOLE.state.hole.positions[0])


@pytest.mark.parametrize(("screen", "locale"), [(PHONE, "ko"), (MONITOR, "en")])
def test_the_invitation_and_the_viewer_are_accessible(server, open_page, screen, locale):
    page = open_page(link(server, ROUND), **screen, **STILL, locale=locale)
    assert_accessible(page)
    assert_usable_everywhere(page)
    page.locator("#watch").click()
    page.get_by_role("combobox").select_option("1")
    expect(page.locator(".account")).to_be_attached()
    assert_accessible(page)
    assert_usable_everywhere(page)


@pytest.mark.parametrize(
    ("path", "text"),
    [(f"/g/{share_code(HOLE.state)[:-3]}", "mistyped or cut short"), ("/a/b/c", "Out of bounds")],
)
def test_a_wrong_address_says_why_and_leads_to_the_game(server, open_page, path, text):
    page = open_page(server.url + path, **PHONE, tolerate=["404"])
    expect(page.get_by_text(text)).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Play a game").tap()
    expect(page).to_have_url(f"{server.url}/")


@pytest.fixture(scope="module")
def saved_page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("내 리플레이")
    (folder / "game.golf").write_bytes(replay_file(TWO_HOLES.events))
    done = golf("export", folder / "game.golf", "-o", folder / "game.html", "--lang", "ko")
    assert done.returncode == 0, done.stderr
    return (folder / "game.html").as_uri()


def test_a_saved_page_plays_offline_from_one_file(open_page, saved_page):
    page, fetched = open_page(offline=True), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(saved_page)
    hole = TWO_HOLES.state.hole
    lost = caddies_review(hole).lost
    expect_table(page, hole.positions[lost.index(max(lost))])
    expect(page.locator(".card-mark.named").first).to_be_visible()
    press(page, "Step forward")
    expect_table(page, hole.positions[lost.index(max(lost)) + 1])
    expect(page.get_by_text(share_code(TWO_HOLES.state))).to_be_attached()
    press(page, "Next mistake")
    expect(page.locator(".card-label.best").first).to_be_visible()
    press(page, "Watch the caddie")
    expect(page.locator(".move-note")).to_contain_text("The caddie")
    page.keyboard.press("Escape")
    assert_accessible(page)
    assert [url for url in fetched if not url.startswith("data:")] == [saved_page]


def test_a_saved_pages_scorecard_reads_without_javascript(open_page, saved_page):
    page = open_page(saved_page, java_script_enabled=False)
    card = scorecard(TWO_HOLES.state)
    expect(page.get_by_role("table", name="점수표")).to_be_visible()
    strokes = [str(hole.strokes) for hole in card.holes]
    expect(page.locator("tbody td:nth-child(3)")).to_have_text([*strokes, str(card.strokes)])
    expect(page.locator("tbody tr").last).to_contain_text(f"{card.to_par}오버파")


def test_export_refuses_a_bad_source_and_keeps_the_page_that_was_there(tmp_path):
    page = tmp_path / "game.html"
    page.write_text("earlier")
    done = golf("export", share_code(HOLE.state)[:-1], "-o", page)
    assert (done.returncode, page.read_text()) == (1, "earlier")
    assert "mistyped" in done.stderr


def test_export_names_a_place_where_it_cannot_save(tmp_path):
    done = golf("export", share_code(HOLE.state), "-o", tmp_path / "nowhere" / "game.html")
    assert done.returncode == 1
    assert "game.html: it cannot be saved" in done.stderr
