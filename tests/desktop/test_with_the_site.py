"""The real window beside the static site in Chromium. They share nothing but messages and files."""

import re
import threading
from datetime import date, timedelta
from functools import cache
from itertools import count, product
from random import Random

import pytest
from playwright.sync_api import expect

import golf_play
from golf_core import Course, Rule, play_moves
from golf_play.commands import Begin, ExportRecords
from golf_solver import daily_course, hint_for
from support.browser import PHONE
from support.games import best_moves, code_of, finish, game_of, moves_of
from support.player import Player
from support.static_site import FaultyHost

WEEK = [date(2026, 12, day) for day in range(21, 28)]
MONDAY, TUESDAY, WEDNESDAY, THURSDAY = WEEK[:4]
# As on a phone, where Share hands the message to the system.
SHARE_SHEET = "navigator.share = async ({ text }) => { window.sent = text }"
# While `window.held` is a list, what the page asks of its engine waits there.
SLOW_ENGINE = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...message) {
    const send = () => post.apply(this, message);
    window.held ? window.held.push(send) : send();
}"""
LET_GO = "() => { const { held } = window; window.held = null; held.forEach((send) => send()) }"
ROWS = """(rows) => rows.map((row) =>
    [...row.querySelectorAll(".place, b, .words small, .cells > span, .score")].map((part) => {
        const copy = part.cloneNode(true);
        copy.querySelectorAll(".visually-hidden").forEach((hidden) => hidden.remove());
        return copy.textContent.trim();
    }))"""


@pytest.fixture
def on_site(open_page, built_site):
    """The caddie has no part in this, so the host keeps it waiting for NumPy."""

    def on_site(now, zone="UTC"):
        page = open_page(**PHONE, timezone_id=zone)
        page.clock.set_fixed_time(now)
        page.add_init_script(f"{SHARE_SHEET};{SLOW_ENGINE}")
        return Player(page, host).visit()

    with FaultyHost(built_site[0]) as host:
        host.held = "numpy"
        yield on_site


@cache
def lines_of(day):
    """Each player makes so many of the solver's moves, and then always the first that is legal."""
    course = daily_course(day)
    best, cuts = best_moves(course), ((5 * day.weekday() + 11 * turn) % 30 for turn in range(3))
    return [moves_of(finish(game_of(course, best[:cut]))) for cut in cuts]


def go_home(friend):
    friend.page.evaluate("location.hash = ''")
    expect(friend.page.locator("dialog[open]")).to_have_count(0)


def paste(friend, text):
    go_home(friend)
    friend.press("Open")
    friend.page.get_by_role("textbox").fill(text)
    friend.press("Open the code")
    expect(friend.page.locator("dialog.opening")).to_have_count(0)


def share(friend, nickname=None):
    friend.page.evaluate("window.sent = null")
    friend.press("Share result")
    if nickname:
        friend.page.get_by_label("Nickname").fill(nickname)
        friend.page.keyboard.press("Enter")
    return friend.page.wait_for_function("() => window.sent").json_value()


def table_in_window(player):
    return [
        [
            row.place,
            row.title,
            *filter(None, [row.detail]),
            *(c.text for c in row.cells),
            row.score.text,
        ]
        for row in player.rows()
        if row.place
    ]


def table_on_site(friend, view):
    friend.press(view)
    expect(friend.control(view)).to_have_attribute("aria-pressed", "true")
    return (
        friend.page.locator("dialog[open]")
        .last.locator("li:not(.caddie):has(.place)")
        .evaluate_all(ROWS)
    )


def in_common(table):
    """Each player tells the two Mins apart in their own way, as in "Min (You)"."""
    assert len({name for _, name, *_ in table}) == len(table)
    return [[place, name.partition(" (")[0], *scores] for place, name, *scores in table]


def play_in_window(ann, day, moves):
    """On Monday she tries again, and clears it."""
    ann.app.home()
    ann.press("Daily deal")
    ann.settle()
    ann.moves(moves)
    ann.settle()
    if day == MONDAY:
        ann.press("More")
        ann.press("Try again")
        ann.moves(best_moves(daily_course(day)))
        ann.settle()
    ann.press("Share result")
    if day == MONDAY:
        ann.type("Ann")
        ann.keys("Return")
    return ann.clipboard()


def play_on_site(friend, day, moves, *, hint=False):
    """Both friends call themselves Min."""
    friend.settled()
    if hint:
        friend.keys("h")
        friend.press("Take the hint")
        expect(friend.page.locator(".hinted")).to_have_count(1)
    friend.rush(moves)
    return share(friend, "Min" if day == MONDAY else None)


def a_weeks_messages(today, ann, seoul, angeles):
    """Seoul takes a hint on Tuesday. Los Angeles forwards on Wednesday, and misses Thursday."""
    for day in WEEK:
        today[0], (anns, seouls, angeleses) = day, lines_of(day)
        # At three in the morning by Greenwich, it is still the day before in Los Angeles.
        for friend in (seoul, angeles):
            friend.page.clock.set_fixed_time(f"{day}T03:00Z")
        yield "Ann Lee", (message := play_in_window(ann, day, anns))
        go_home(seoul)
        expect(seoul.control("Daily deal")).not_to_contain_text("Done for today")
        seoul.press("Daily deal")
        yield "민지", play_on_site(seoul, day, seouls, hint=day == TUESDAY)
        if day == WEDNESDAY:
            yield "Minho", message
        if day != THURSDAY:
            paste(angeles, message)
            angeles.press("Play the same deal")
            yield "Minho", play_on_site(angeles, day, angeleses)


def right_totals():
    days = {
        day: [min(15, game_of(daily_course(day), m).state.position.strokes) for m in lines_of(day)]
        for day in WEEK
    }
    days[TUESDAY][1], days[THURSDAY][2] = 15, 16  # with no first go, and missed
    return sorted(map(sum, zip(*days.values(), strict=True)))


def test_three_friends_exchange_a_week_of_messages_and_see_the_same_tables(
    display, launch, on_site
):
    today = [MONDAY]
    ann = launch(calendar=lambda: today[0])
    ann.resize(450, 300)  # Painting is most of what the window costs.
    friends = [on_site(f"{MONDAY}T03:00Z", zone) for zone in ("Asia/Seoul", "America/Los_Angeles")]
    messages = enumerate(a_weeks_messages(today, ann, *friends))
    chat = [f"[{sender}] [3:{minute:02} PM] {text}" for minute, (sender, text) in messages]

    today[0] = MONDAY + timedelta(7)
    ann.paste("\n".join(chat))
    shuffled = Random(19).sample(chat, len(chat))
    for friend, parts in zip(friends, ([chat[::-1]], [shuffled[:9], shuffled[9:]]), strict=True):
        friend.page.clock.set_fixed_time(f"{today[0]}T12:00Z")
        for part in parts:
            paste(friend, "\n".join(part))

    tables = {}
    for path in (["The week", "21 Dec – 27 Dec"], *([f"Daily {day}"] for day in WEEK[:4])):
        ann.app.home()
        ann.press("Friends")
        for friend in friends:
            go_home(friend)
            friend.press(re.compile("^Friends$"))
        for player, button in product((ann, *friends), path):
            player.press(button)
        for view in ("First goes", "Best finishes"):
            ann.press(view)
            tables[path[0], view] = table = table_in_window(ann)
            for friend in friends:
                assert in_common(table_on_site(friend, view)) == in_common(table), (path, view)

    week = tables["The week", "First goes"]
    assert [int(row[-1].replace("−", "-")) for row in week] == right_totals()
    assert sorted(row[1] for row in week) == ["Ann", "Min (Minho)", "Min (민지)"]
    assert [len(tables[f"Daily {day}", "First goes"]) for day in WEEK[:4]] == [3, 3, 3, 2]
    place, name, detail, _ = tables[f"Daily {MONDAY}", "Best finishes"][0]
    assert (place, name) == ("1", "Ann") and "ry 2" in detail


def records_with(scores):
    """A records file with a hole of so many strokes for each of a rule's `scores`."""
    player, deals = golf_play.Player(), count(100)
    for rule, wanted in scores.items():
        while wanted:
            course = Course.of_deal(next(deals), rule)
            best = best_moves(course)
            games = (finish(game_of(course, best[:cut])) for cut in range(len(best), 0, -4))
            if game := next((g for g in games if g.state.position.strokes in wanted), None):
                wanted.remove(game.state.position.strokes)
                play_moves(player.do(Begin(course)), moves_of(game))
    return player.do(ExportRecords()).text


def test_the_window_and_the_site_behave_alike(display, launch, on_site, home, monkeypatch):
    window, page = launch(calendar=lambda: MONDAY), on_site(f"{MONDAY}T12:00Z")
    window.resize(450, 300)

    # Records go from the window to the site, with averages of 2.25 and 5.35.
    window.paste(
        records_with({Rule.WRAP: [1, 2, 2, 4], Rule.STANDARD: [*range(1, 11), *range(1, 10), 7]})
    )
    window.press("Import")
    window.settle()
    window.press("Export")
    window.settle()
    page.press("Records")
    page.upload("Import", next((home / "replays").iterdir()).read_bytes())
    page.is_told("Added 24 games.")
    for rule, average in (("A·K wrap", "2.25"), ("Standard", "5.35")):
        window.press(rule), page.press(rule)
        assert window.figure("Average") == average
        expect(page.page.locator("dt:text-is('Average') + dd")).to_have_text(average)

    # A card is refused, for the same reason.
    window.app.begin(Course.of_deal(1))
    go_home(page)
    page.deal(1)
    window.moves("1"), page.keys("1")
    assert window.app.screen.advice.text == "Only 9 or J goes on 10."
    page.is_told(window.app.screen.advice.text)

    # While the solver is slow, three presses give two hints, and a move drops one that waits.
    answer = threading.Event()
    monkeypatch.setattr("golf_play.games.hints.hint_for", lambda h: answer.wait(60) and hint_for(h))
    for presses, kinds in (("hhh", ["hint", "hint"]), ("hd", ["hint", "hint", "draw"])):
        answer.clear(), page.page.evaluate("window.held = []")
        window.moves(presses[0]), page.keys(presses[0])
        if presses == "hhh":
            window.press("Take the hint"), page.press("Take the hint")
        window.moves(presses[1:]), page.keys(presses[1:])
        answer.set(), page.page.evaluate(LET_GO)
        window.settle()
        if advice := window.app.screen.advice.text:
            expect(page.page.get_by_text(advice).first).to_be_visible()
        page.sees(window.app.game)
        logged = [type(event).__struct_config__.tag for event in window.app.game.events]
        assert page.log() == logged == ["start", *kinds]

    # A daily that is still to come is practice, which begins afresh when it is opened again.
    early = daily_course(MONDAY + timedelta(5))
    for _ in range(2):
        window.paste(code_of(early, "")), paste(page, code_of(early, ""))
        window.press("Play the same deal"), page.press("Play the same deal")
        window.settle()
        assert window.state.start.practice and not window.state.hole.moves
        page.sees(window.app.game)
        window.moves("dd"), page.keys("dd")
        page.sees(window.app.game)

    # Records come back from the site with a hole more.
    go_home(page)
    page.deal(2).rush(best_moves(2))
    page.result()
    go_home(page)
    page.press("Records")
    window.app.open_shared(str(page.download("Export").path()))
    window.settle()
    window.press("Import")
    window.settle()
    assert window.figure("Holes finished") == "21"
