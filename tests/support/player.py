"""Somebody at the browser game, who taps where there is a touch screen and clicks elsewhere."""

import re
from itertools import cycle

import msgspec
from playwright.sync_api import expect

from golf_core import Course, Game
from golf_text import Words
from support.browser import expect_table
from support.games import code_of

# A column's button always reaches the foot of a full column, so its spot never moves. This waits
# while the shield against a double tap lies on any of them.
_SPOTS = """(moves) => {
    const shield = document.querySelector(".shield")?.getBoundingClientRect();
    const spots = {};
    for (const move of moves) {
        const target = move === "d" ? "[data-stock]" : `[data-column="${move}"]`;
        const box = document.querySelector(target)?.getBoundingClientRect();
        if (!box || box.height < 20) return null;
        const [x, y] = (spots[move] = [box.x + box.width / 2, box.bottom - 20]);
        const near = (at, from, to) => from - 4 < at && at < to + 4;
        if (near(x, shield?.left, shield?.right) && near(y, shield?.top, shield?.bottom))
            return null;
    }
    return spots;
}"""
_RUSH = """(moves) => {
    for (const move of moves) {
        const [key, code] = move === "d" ? [" ", "Space"] : [move, `Digit${move}`];
        const press = new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true });
        document.activeElement.dispatchEvent(press);
    }
}"""


class Player:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.touches = page.evaluate("navigator.maxTouchPoints > 0")
        self._sway = cycle((-3, 3))

    def visit(self, path="/"):
        self.page.goto(self.server.url + path)
        return self

    def visit_deal(self, number):
        """By its link, which is quicker than the start screen."""
        return self.visit(f"/?code={code_of(number, '')}").settled()

    def unwarned(self):
        """As if the warning before a first go is lost had been turned off in Settings."""
        settings = '{"v":1,"warn_first_go":false}'
        self.page.context.add_init_script(
            f"if (location.host) localStorage['golf.settings'] ??= '{settings}'"
        )
        return self

    def press(self, name, role="button"):
        """Presses by its name a control on top, in the uppermost sheet if one is open."""
        self.hit(self.control(name, role))

    def control(self, name, role="button"):
        # One locator, so that it follows a sheet that opens or closes while it waits.
        place = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        return place.get_by_role(role, name=name).first

    def hit(self, target):
        target.tap() if self.touches else target.click()

    def deal(self, number):
        self.press(re.compile("^Single hole"))
        self.page.get_by_label("Deal by number").fill(str(number))
        self.press("Start")
        return self.settled()

    def moves(self, moves):
        """Plays 1-7 and d as fast as a finger can, without waiting for the page between them."""
        spots = self.spots(moves)
        device = self.page.touchscreen.tap if self.touches else self.page.mouse.click
        for move in moves:
            x, y = spots[move]
            # Two clicks on the very same spot would be a double click.
            device(x + next(self._sway), y)

    def spots(self, moves):
        return self.page.wait_for_function(_SPOTS, arg=list(set(moves))).json_value()

    def keys(self, moves):
        for move in moves:
            self.page.keyboard.press("Space" if move == "d" else move)

    def rush(self, moves):
        """Keys for 1-7 and d, all within one frame. Drawing each would cost twice as much."""
        self.page.evaluate(_RUSH, moves)

    def settled(self):
        """Waits until a table is up and the server has answered everything."""
        self.page.wait_for_selector("[data-settled=true]")
        return self

    def sees(self, game):
        expect_table(self.page, game.state.position)
        self.settled()
        expect_table(self.page, game.state.position)

    def result(self):
        sheet = self.page.locator("dialog.result")
        expect(sheet).to_be_visible()
        return sheet

    def is_told(self, text):
        expect(self.page.locator(".toast", has_text=text)).to_be_visible()

    def stored(self, kind):
        """The entries of one kind in localStorage, by the rest of their names."""
        return self.page.evaluate(
            """(start) => Object.fromEntries(Object.entries(localStorage)
                .filter(([key]) => key.startsWith(start))
                .map(([key, text]) => [key.slice(start.length), JSON.parse(text)]))""",
            f"golf.{kind}.",
        )

    def log(self):
        """The kinds of event that the page has kept for the game on show."""
        saved = self.stored("log")[re.search(r"/game/([\w-]+)", self.page.url)[1]]
        return [event["type"] for event in saved["events"]]

    def game(self):
        """The game on show as it began, in the core."""
        start = self.stored("log")[re.search(r"/game/([\w-]+)", self.page.url)[1]]["events"][0]
        return Game.start(msgspec.convert(start["course"], Course))

    def figure(self, name):
        """Of the table's bar, or of the records."""
        if name in ("hole", "par", "cards-left", "total"):
            return self.page.locator(f"[data-figure={name}] dd")
        label = self.page.get_by_text(Words("en")(f"records.{name}"), exact=True)
        return self.page.locator(".figures > div", has=label).locator("dd").first

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value

    def upload(self, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.press(name)
        chooser.value.set_files({"name": "파일", "mimeType": "text/plain", "buffer": content})


def moves_to_finish(game):
    """A quick way to the end of the hole: one play, all of the stock, and what plays are left."""
    copy = Game(game.events)
    while not copy.state.hole.finished:
        has_played = copy.state.position.cards_left < game.state.position.cards_left
        copy.move(copy.state.position.legal_moves()[-1 if has_played else 0])
    return "".join(copy.state.hole.moves[len(game.state.hole.moves) :])
