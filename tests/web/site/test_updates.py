"""One build gives way to the next."""

from unittest.mock import patch

from golf_core import Course, play_moves, share_code
from golf_web.site import app, write_site
from support.browser import MONITOR
from support.games import game_of
from support.static_site import SUB_PATH, FaultyHost, is_kept_offline, kept_files
from support.waiting import until

VERSION = "() => JSON.parse(document.getElementById('offer').textContent).version"
NOTE_WORKER = "async () => { window.oldWorker = (await navigator.serviceWorker.ready).active }"
# The browser also looks for an update by itself, so this goes by the outcome, whoever asked.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing } = await registration.update();
    while (installing?.state === "installing")
        await new Promise((resolve) => (installing.onstatechange = resolve));
    if (registration.waiting) return "waiting";
    return registration.active === oldWorker ? "old" : registration.active.state;
}"""


def update(page):
    """Looks for one, and says what became of it."""
    if (outcome := page.evaluate(UPDATE)) == "waiting":
        # Chromium waits for a busy old worker to stop, which one with a debugger on it never does.
        chrome = page.context.new_cdp_session(page)
        chrome.send("ServiceWorker.enable")
        chrome.send("ServiceWorker.stopAllWorkers")
        chrome.detach()
    return outcome


def write_next_build(folder):
    """Its page's script and its workers' both differ."""

    def marked(script):
        return lambda entry: f"{script(entry)}self.isNextBuild = true;"

    with patch.multiple(app, script=marked(app.script), page_script=marked(app.page_script)):
        write_site(folder)


def names_in(folder):
    return {file.name for file in (folder / "app").iterdir()}


def test_an_update_in_mid_round_is_whole_or_nothing_and_loses_no_move(root, visitor, tmp_path):
    folder = tmp_path / SUB_PATH
    write_site(folder)
    old_files = names_in(folder)
    with FaultyHost(tmp_path) as host:
        player = visitor(host, MONITOR, saves_data=True, tolerate=["503", "integrity", "ERR_"])
        page, game = player.page, game_of(Course.of_round(2))
        player.visit(f"/?code={share_code(game.state)}").sees(game)

        def play(moves):
            player.keys(moves)
            play_moves(game, moves)
            player.sees(game)

        play("ddd")
        until(lambda: is_kept_offline(page))
        first = page.evaluate(VERSION)

        host.missing = "/engine."
        page.evaluate(NOTE_WORKER)
        write_next_build(folder)
        gone = old_files - names_in(folder)
        assert {name.split(".")[0] for name in gone} == {"play", "engine"}
        host.asked = []
        until(lambda: update(page) != "old" or any("/engine." in path for path in host.asked))
        assert update(page) == "old"
        page.reload()
        player.sees(game)
        assert page.evaluate(VERSION) == first

        page.evaluate(NOTE_WORKER)
        host.missing, host.asked = None, []
        page.evaluate("window.isTheSameVisit = true")
        until(lambda: update(page) == "activated")
        assert not [path for path in host.asked if path.endswith(".bin")]
        play("dd")
        assert page.evaluate("[window.isTheSameVisit, window.isNextBuild]") == [True, None]
        assert gone <= kept_files(page)

    page.reload()
    player.sees(game)
    assert page.evaluate(VERSION) != first and page.evaluate("isNextBuild")
    assert {worker.evaluate("self.isNextBuild") for worker in page.workers} == {True}
    play("d")
    assert len(player.log()) == len(game.events)
    until(lambda: not gone & kept_files(page))
