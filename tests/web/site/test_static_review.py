from playwright.sync_api import expect

from golf_core import share_code
from golf_play.replay import caddies_commentary
from support.games import finish, game_of
from support.reviews import caddies_review
from support.static_site import PlainHost

CARELESS = finish(game_of(2)).state


def test_the_review_shows_its_progress_and_then_explains_as_it_does_outside_a_browser(
    root, open_page
):
    told = caddies_commentary(CARELESS.hole, caddies_review(CARELESS.hole))
    # In a browser NumPy's indices have 32 bits, which estimates and exact values must both fit.
    assert {bool(told.moments[step].error) for step in told.stops} == {True, False}
    with PlainHost(root) as host:
        page = open_page(f"{host.url}#/replay/{share_code(CARELESS)}/1")
        page.get_by_role("button", name="Watch anyway").click()
        page.wait_for_selector(".pondering progress[value]")
        step, note = told.worst, page.locator(".move-note")
        for _ in told.stops:
            expect(note).to_contain_text(told.moments[step].why.says["en"])
            page.keyboard.press("n")
            step = told.stop_after(step)
        page.get_by_role("button", name="Watch the caddie").click()
        expect(note).to_contain_text("The caddie plays")
