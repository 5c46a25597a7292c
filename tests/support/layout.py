"""Whether a page can be used: by a finger, at any size, and with large text."""

from pathlib import Path

_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
# Width, height and the browser's default font. 240 pixels is a 360 phone at 150% zoom.
HARD_SCREENS = [
    (360, 640, 16),
    (375, 553, 16),
    (390, 760, 16),
    (844, 340, 16),
    (640, 360, 16),
    (240, 427, 16),
    (360, 640, 24),
    (1280, 800, 24),
]
_LAID_OUT = """async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


def layout_faults(page):
    page.evaluate(_LAID_OUT)
    # Zoomed in, a CSS pixel is larger, and WCAG's least will do.
    return page.evaluate(_FAULTS, 44 if page.viewport_size["width"] >= 360 else 24)


def assert_usable(page):
    """Every control is large enough, and what a tap at its centre hits. Nothing overlaps, and no
    word is broken."""
    faults = layout_faults(page)
    assert not faults, "\n".join(faults)


def assert_usable_everywhere(page, screens=HARD_SCREENS):
    """The same on each of the screens, in Chromium. The page is left at the size that it had."""
    size, faults = page.viewport_size, []
    chrome = page.context.new_cdp_session(page)
    for width, height, font in screens:
        chrome.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        page.set_viewport_size({"width": width, "height": height})
        faults += (f"{width}×{height}, {font} px: {fault}" for fault in layout_faults(page))
    chrome.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    page.set_viewport_size(size)
    page.evaluate(_LAID_OUT)
    assert not faults, "\n".join(faults)
