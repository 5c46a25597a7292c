"""What a test can do in Firefox and in WebKit, which both take WebDriver's scripts and input."""

import json

from support.waiting import until

_CENTRE = """([selector, text]) => {
    const isPassing = (animation) => animation.effect.getTiming().iterations < 99;
    if (document.getAnimations().some((a) => a.playState === "running" && isPassing(a))) return;
    for (const element of document.querySelectorAll(selector)) {
        const name = element.getAttribute("aria-label") ?? "";
        if (!element.textContent.includes(text) && !name.includes(text)) continue;
        element.scrollIntoView({ block: "nearest" });
        const box = element.getBoundingClientRect();
        const centre = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        if (element.contains(document.elementFromPoint(...centre))) return centre;
    }
}"""


class Page:
    """`table_on` and `expect_table` take it as they take a page of Playwright's."""

    def evaluate(self, function, arg=None):
        call = f"(async () => JSON.stringify(await ({function})({json.dumps(arg)}) ?? null))()"
        return json.loads(self._run_script(call))

    def wait_for_function(self, function, arg=None):
        return until(lambda: self.evaluate(function, arg))

    def text_of(self, selector):
        """Waits until there is some."""
        return self.wait_for_function("(at) => document.querySelector(at)?.innerText", selector)

    def press(self, text, selector="button, a"):
        """Waits for a control with this text that nothing covers, and clicks it with the mouse."""
        x, y = self.wait_for_function(_CENTRE, [selector, text])
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._perform({"type": "pointer", "id": "mouse", "actions": steps})

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": steps})

    def keys(self, moves):
        """Presses the keys for move text, such as "13d7"."""
        self.type(moves.replace("d", " "))
