from playwright.sync_api import expect

from golf_core import share_code
from support.reviews import CASUAL
from support.static_site import PlainHost


def test_the_review_shows_the_caddies_progress_and_then_its_view_and_its_line(root, open_page):
    with PlainHost(root) as host:
        page = open_page(f"{host.url}#/replay/{share_code(CASUAL.state)}/1/0")
        page.wait_for_selector(".pondering progress[value]")
        page.wait_for_selector(".plot .sign")
        page.get_by_role("button", name="Watch the caddie").click()
        expect(page.locator(".move-note")).to_contain_text("The caddie")
