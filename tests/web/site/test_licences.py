from playwright.sync_api import expect

from golf_core.version import VERSION
from golf_web.site.runtime import PINS, PYODIDE
from support.static_site import PlainHost


def test_help_names_the_version_and_leads_to_every_notice(root, visitor):
    with PlainHost(root) as host:
        player = visitor(host)
        player.page.goto(f"{host.url}/")
        player.press("How to play")
        expect(player.page.get_by_text(f"Version {VERSION}")).to_be_visible()
        with player.page.expect_popup() as opened:
            player.page.get_by_role("link", name="Licences").click()
        text = opened.value.inner_text("body")
    notices = dict(part.split(" ====", 1) for part in text.split("\n==== ")[1:])
    assert "Mozilla Public License Version 2.0" in notices["Pyodide"]
    for name in ("Python", "Emscripten", *(str(pin) for pin in PINS if pin is not PYODIDE)):
        assert "Copyright" in notices[name]
