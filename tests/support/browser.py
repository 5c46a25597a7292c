"""Real Chromium. It starts once, when a test first asks for it."""

import asyncio
import shutil

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect, sync_playwright

from support.layout import assert_usable

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 844}}
SIDEWAYS = {**PHONE, "viewport": {"width": 640, "height": 360}}
MONITOR = {"viewport": {"width": 1280, "height": 800}}
STILL = {"reduced_motion": "reduce"}
MOVING = {"reduced_motion": "no-preference"}

_TIMEOUT_MS = 60_000
# The first is the same engine without the browser's own window, which costs as much as a test does.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    # With no graphics card, plain drawing costs a quarter less than an emulated one.
    "--disable-gpu",
    "--disable-software-rasterizer",
    # An engine lives for seconds here, and optimising all of it was a third of its start.
    "--js-flags=--no-wasm-inlining --wasm-tiering-budget=100000000",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# With no room for tiles, Chromium lays out and hit-tests as ever, but colours nothing in.
_UNPAINTED = "--force-gpu-mem-available-mb=0"
_READ_TABLE = """() => {
    const at = (place) => [...document.querySelectorAll(`.card[data-place=${place}]`)]
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((card) => card.querySelector(".card-face use")?.href.baseVal.slice(-2));
    return {
        columns: [1, 2, 3, 4, 5, 6, 7].map((number) => at(`column-${number}`)),
        waste: at("waste"),
        stock: document.querySelector(".stock .count")?.textContent,
    };
}"""


def launch(playwright, *flags):
    """Of two flags with one name, the later counts."""
    path = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    assert path, f"the browser tests need one of these on PATH: {', '.join(_PROGRAMS)}"
    return playwright.chromium.launch(executable_path=path, args=[*_QUIET, *flags])


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=_TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(autouse=True)
def playwright_aside(request):
    """Playwright leaves its event loop marked as running, which `asyncio.run` would refuse."""
    loop = asyncio._get_running_loop()
    aside = loop is not None and "playwright" not in request.fixturenames
    if aside:
        asyncio._set_running_loop(None)
    yield
    if aside:
        asyncio._set_running_loop(loop)


@pytest.fixture(scope="session")
def chromium(playwright):
    with launch(playwright, _UNPAINTED) as browser:
        yield browser


@pytest.fixture
def painting_chromium(playwright):
    """A test that looks at pixels asks for this, and its pages then open here."""
    with launch(playwright) as browser:
        yield browser


@pytest.fixture
def open_page(chromium, request):
    """`open_page(url, **PHONE, locale="ko-KR")` gives a page in a fresh browser profile.

    Any console error fails the test, unless it holds one of the texts in `tolerate`. With no
    `url`, the page stays blank until the test has prepared it. Nothing moves without `MOVING`,
    since with no graphics card animation is most of what a test costs.
    """
    contexts, errors = [], []
    if "painting_chromium" in request.fixturenames:
        chromium = request.getfixturevalue("painting_chromium")

    def open_page(url=None, *, tolerate=(), **options):
        def note(text):
            if not any(expected in text for expected in tolerate):
                errors.append(text)

        context = chromium.new_context(**{**MONITOR, **STILL, "locale": "en-US", **options})
        contexts.append(context)
        context.set_default_timeout(_TIMEOUT_MS)
        context.on("console", lambda line: line.type == "error" and note(line.text))
        context.on("weberror", lambda error: note(f"{error.error}\n{error.error.stack}"))
        page = context.new_page()
        if url is not None:
            page.goto(url)
        return page

    yield open_page
    unexpected = list(errors)
    for context in contexts:
        context.close()
    assert not unexpected, "\n".join(unexpected)


def settle(page):
    """Waits until nothing moves but what never stops, such as the flag."""
    page.wait_for_function(
        """() => document.getAnimations().every((animation) =>
            animation.playState !== "running" || animation.effect.getTiming().iterations > 99)"""
    )


def assert_accessible(page):
    """No axe-core violation, and nothing that `assert_usable` finds."""
    from axe_playwright_python.sync_playwright import Axe  # It cannot be imported under cp949.

    settle(page)
    axe = Axe("") if page.evaluate("'axe' in window") else Axe()  # Its script is slow to load.
    results = axe.run(page, context={"exclude": [".art"]})
    assert results.violations_count == 0, results.generate_report()
    assert_usable(page)


def table_on(page):
    """The columns, the waste and the size of the stock, as the page has drawn them."""
    return page.evaluate(_READ_TABLE)


def expect_table(page, position):
    """Waits until the page shows a `golf_core.Position`."""
    wanted = {
        "columns": [list(column) for column in position.columns],
        "waste": [position.top],
        "stock": str(len(position.stock)),
    }
    try:
        page.wait_for_function(
            f"(wanted) => JSON.stringify(({_READ_TABLE})()) === JSON.stringify(wanted)", arg=wanted
        )
    except PlaywrightTimeout:
        raise AssertionError(f"the page shows {table_on(page)}, not {wanted}") from None
