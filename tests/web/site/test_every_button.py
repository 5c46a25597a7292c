"""One journey through the whole game, on the built site and on a server's socket.

It fails if a sheet in the source is never opened, or if a button that is in the source or was on
offer is never pressed. What the sheets say is tested in tests/play. The button that follows a
failed download of the engine is pressed in test_before_the_engine.py.
"""

import re
from contextlib import ExitStack
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

import golf_play
from golf_core import Course, play_moves, read_code, read_replay, round_deals, share_code
from golf_play.commands import Begin, ExportRecords, Keep
from golf_play.puzzles import numbered_puzzle
from golf_solver import daily_course, review
from golf_text import Words
from golf_web.site import write_site
from support.browser import assert_accessible
from support.buttons import Tally
from support.games import best_moves, code_of, eight_under, finish, first_legal_moves, game_of
from support.layout import assert_usable_everywhere
from support.player import moves_to_finish
from support.servers import Server
from support.static_site import SUB_PATH, FaultyHost

TODAY = date(2026, 12, 25)
DAILY, YESTERDAYS, LAST_WEEKS = (daily_course(TODAY - timedelta(back)) for back in (0, 1, 8))
ROUND, LONG_AGO = Course.of_round(2), Course.of_round(7)
MY_MOVES = first_legal_moves(DAILY)
MINJIS_LINK = f"/#g/{code_of(DAILY, best_moves(DAILY))}?by=Minji"
CHAT = "\n".join(
    f"[{sender}] [오후 3:05] {code}"
    for sender, code in [
        ("민지", code_of(LAST_WEEKS, best_moves(LAST_WEEKS))),
        ("<b>Joon", code_of(LAST_WEEKS, first_legal_moves(LAST_WEEKS))),
        ("민지", code_of(YESTERDAYS, best_moves(YESTERDAYS))),
        ("엄마", code_of(DAILY, MY_MOVES)[:-3]),
        ("<b>Joon", share_code(finish(game_of(DAILY, "dddd")).state)),
    ]
)
# Width, height and font: a small phone, one on its side, one zoomed in, and one with large text.
SCREENS = [(375, 553, 16), (844, 340, 16), (240, 427, 16), (360, 640, 24)]
# "reading" has no button, and "scorecard" is the window's.
ELSEWHERE = ["reading", "scorecard"]
# Meanwhile the caddie is asked about a hole that the game does not have, and refuses.
GARBLE_QUESTIONS = """() => {
    const { stringify } = JSON;
    const garbled = (request) => ({ ...request, ask: { ...request.ask, hole: 99 } });
    JSON.stringify = (it) => stringify(it?.ask?.type === "caddie-view" ? garbled(it) : it);
    window.stopGarbling = () => void (JSON.stringify = stringify);
}"""
ACT_AS = """(traits) => Object.entries(traits).forEach(([name, value]) =>
    Object.defineProperty(navigator, name, { value, configurable: true }))"""
# As in Safari, which lends its share sheet only straight from a tap, every other try fails.
FICKLE_SHARE_SHEET = """() => {
    let tries = 0;
    navigator.share = async ({ text }) => {
        if (tries++ % 2 === 0) throw new DOMException("", "NotAllowedError");
        window.sent = text;
    };
}"""
# One may or may not be left from an earlier step, by the machine's speed, and it floats over cards.
SHOW_PASSING_NOTICES = """(display) => document.querySelectorAll(".toast").forEach((notice) => {
    if (/^toast\\s*(tight)?$/.test(notice.className.trim())) notice.style.display = display;
})"""


def long_history():
    """A records file with a whole round, and more games, boards and friends than a page holds."""
    player = golf_play.Player()
    for course in (*map(Course.of_deal, range(100, 120)), LONG_AGO):
        finish(player.do(Begin(course)))
    theirs = [*map(game_of, range(200, 220)), *(game_of(220, "du" * n) for n in range(55))]
    codes = (share_code(finish(game).state) for game in theirs)
    player.do(Keep("\n".join(f"[F{n}] [3:05 PM] {code}" for n, code in enumerate(codes)).encode()))
    return player.do(ExportRecords()).text.encode()


@pytest.fixture(params=["static", "socket"])
def journey(request, visitor, tmp_path):
    """English has the longer words, so it is the one that is laid out on every hard screen."""
    is_site = request.param == "static"
    with ExitStack() as running:
        if is_site:
            host = running.enter_context(FaultyHost(tmp_path))
            origin = f"http://127.0.0.1:{host.server_port}"
            server = running.enter_context(Server("--allowed-origins", origin))
            request.getfixturevalue("root")
            write_site(tmp_path / SUB_PATH, server=server.url)
        else:
            host = running.enter_context(Server())
        language = "ko" if is_site else "en"
        options = {"timezone_id": "UTC", "permissions": ["clipboard-read", "clipboard-write"]}
        player = visitor(host, saves_data=True, locale=language, **options)
        player.page.clock.set_fixed_time(f"{TODAY}T12:00Z")
        yield Journey(player, Words(language), is_site)
        player.page.close()


@pytest.mark.timeout(900)
def test_every_screen_and_every_button(journey):
    journey.take_up_a_friends_link()
    journey.share_the_result()
    journey.read_a_chat()
    journey.review_and_try_again()
    journey.play_single_holes()
    journey.play_a_round()
    journey.follow_a_hint_back()
    journey.go_live()
    journey.sit_at_the_range()
    journey.look_through_the_records()
    journey.move_between_a_phones_browsers()
    journey.bring_a_long_history()
    journey.change_the_settings()
    tally = journey.tally
    assert (tally.unseen(), tally.unpressed(), tally.unmet()) == (ELSEWHERE, [], [])


class Journey:
    def __init__(self, player, words, is_site):
        self.player, self.page, self.words, self.is_site = player, player.page, words, is_site
        self.tally = Tally(player.page)

    def take_up_a_friends_link(self):
        self.player.visit(MINJIS_LINK[:-12])
        self.press("action.home", within="bad-link")
        self.player.visit(MINJIS_LINK)
        self.look(".offer .mark")
        self.press("action.watch-replay")
        self.look("dialog.warning")
        self.press("first-go.keep")
        self.press("action.play-same", within="offer")
        self.player.sees(game_of(DAILY))
        self.menu("action.share")
        self.look("dialog.nickname")
        self.press("nickname.skip")
        self.close("share")
        # A nickname is asked for only once.
        self.page.evaluate("localStorage.removeItem('golf.settings')")
        self.page.reload()
        self.player.sees(game_of(DAILY))
        expect(self.page.locator("h1")).to_contain_text(self.words("score.first-go"))
        self.press("lesson.skip")

        cards = self.page.locator(".table").bounding_box()
        self.player.moves(MY_MOVES[0])
        left = self.words("rival.at-draw", name="Minji", count=35)
        expect(self.page.locator(".rival")).to_contain_text(left)
        expect(self.page.locator(".rival-line")).to_have_text(left)
        self.look(".rival")
        for button in ("action.hint", "action.undo"):
            self.press(button)
            self.press("first-go.keep")
        self.press("web.rival.hide")
        expect(self.page.locator(".rival")).to_have_count(0)
        assert self.page.locator(".table").bounding_box() == cards
        self.press("settings.sound")
        self.tap(".waste")
        self.close("fan")
        self.player.moves(MY_MOVES[1:4])
        self.player.rush(MY_MOVES[4:])
        self.look(".result .note.caddie")
        expect(self.page.locator(".result .badges")).to_contain_text(self.words("score.first-go"))
        self.close("result")
        self.press("scorecard.result")

    def share_the_result(self):
        self.press("action.share", within="result")
        self.page.get_by_role("textbox").fill("하늘")
        self.press("nickname.share")
        self.look("dialog.share")
        assert "".join(read_code(self.copy()).state.hole.moves) == MY_MOVES
        self.press("action.share", within="result")
        assert "하늘" in self.copy()

        self.tap(".result .rows button")
        self.look("dialog.comparison")
        self.see_both_finishes("comparison")
        self.watch_from("comparison", "friends.replay-of", name="Minji")
        self.press("friends.edit", name="Minji")
        self.close("friend")
        self.press("leaderboard.title", within="comparison")
        self.look(".leaderboard li.caddie")
        # The address holds every sheet, so another tab and Back both find their way through them.
        other = self.page.context.new_page()
        other.goto(self.page.url)
        expect(other.locator(".leaderboard li")).to_have_count(3)
        other.close()
        for beneath in ("comparison", "result"):
            self.page.go_back()
            self.sees(beneath)
        self.press("action.home", within="result")

    def read_a_chat(self):
        self.press("friends.title")
        self.press("friends.add", within="friends")
        self.look("dialog.opening")
        where = self.words("web.open.stays" if self.is_site else "web.open.sent")
        expect(self.page.locator(".privacy")).to_have_text(where)
        self.page.get_by_role("textbox").fill("ㅋㅋ")
        self.press("web.open.code")
        expect(self.page.locator(".complaint")).not_to_be_empty()
        self.page.get_by_role("textbox").fill(CHAT)
        self.press("web.open.code")
        self.player.is_told("엄마")
        self.look(".friends li:nth-child(3)")

        self.press("friends.week")
        self.look(".with-cells")
        self.see_both_finishes("friends")
        self.press("week.share")
        assert "민지" not in self.copy()
        self.tap(".friends .rows.plain button")
        expect(self.page.locator(".headline.proud")).to_contain_text("민지")
        self.press("friends.boards")

        self.tap(".friends .rows button")
        self.see_both_finishes("leaderboard")
        self.press("friends.share")
        assert "Minji" in self.copy()
        self.watch_from("leaderboard", "friends.replay-of", name="Minji")
        self.press("friends.edit", name="<b>Joon")
        self.look("dialog.friend")
        self.page.get_by_role("textbox").fill("준")
        self.press("friends.rename")
        self.press("friends.edit", name="준")
        for answer in ("no", "yes"):
            self.press("friends.remove")
            expect(self.page.get_by_role("textbox")).to_have_count(0)
            self.press(f"friends.remove-{answer}")
        expect(self.page.locator(".leaderboard li:not(.caddie) b")).to_have_text(["Minji", "하늘"])
        self.close("leaderboard")
        self.tap(".friends li:nth-child(2) button")
        self.press("action.play-same", within="leaderboard")
        self.player.sees(game_of(YESTERDAYS))
        self.player.visit("/#")
        self.tap(".missed")
        self.player.sees(game_of(YESTERDAYS))
        self.press("action.back")

    def review_and_try_again(self):
        self.player.visit(MINJIS_LINK)
        self.watch_from("offer", "action.watch-replay")
        self.press("inbox.compare")
        self.close("comparison")
        self.close("offer")
        self.tap(".daily")
        self.press("more.title", within="result")
        self.look(".more .note.caddie")
        self.press("leaderboard.title", within="more")
        self.close("leaderboard")
        self.press("more.to-table")
        self.player.sees(game_of(DAILY, MY_MOVES))

        self.page.evaluate(GARBLE_QUESTIONS)
        self.press("action.review", within="result")
        expect(self.page.locator(".pondering")).to_have_text(self.words("caddie.failed"))
        self.page.evaluate("stopGarbling()")
        self.press("study.ask-again")
        self.look(".plot .sign")
        for key in ("step-forward", "step-back", "play", "pause", "speed"):
            self.press(f"action.{key}")
        for key in ("caddie.view.hindsight", "study.next-costly", "caddie.action.watch-best"):
            self.press(key)
        for key in ("study.back", "caddie.view.caddie", "table.fan", "action.close"):
            self.press(key)
        self.tap(".graph input")
        self.press("caddie.action.retry")
        self.press("caddie.action.show-answer")
        self.press("action.close")
        self.press("caddie.action.watch")
        self.press("study.back")
        self.press("study.account.title")
        self.tap(".marked-move")
        self.press("caddie.action.next-mistake")
        self.press("action.try-from-here")
        self.player.settled().press(self.words("study.back"))
        self.page.wait_for_selector(".plot .sign")
        self.player.keys(["End", "ArrowLeft"])
        self.press("action.try-from-here")
        for way_on in ("report.try-again", "study.back"):
            self.player.sees(game_of(DAILY, MY_MOVES[:-1]))
            self.player.keys(MY_MOVES[-1])
            self.press(way_on, within="result")
        self.page.wait_for_selector(".plot .sign")
        self.press("action.back")

        self.press("more.title", within="result")
        saved = self.player.download(self.words("action.save-replay")).path().read_bytes()
        assert "".join(read_replay(saved).state.hole.moves) == MY_MOVES
        self.press("web.file.missing")
        assert self.copy("file").encode() == saved
        page = self.player.download(self.words("action.save-page"))
        assert page.suggested_filename == f"golf-daily-{TODAY}.html"
        self.press("more.undo")
        self.player.sees(game_of(DAILY, MY_MOVES[:-1]))
        self.player.visit(f"/#g/{code_of(DAILY, '')}")
        self.press("inbox.my-result", within="offer")
        self.press("more.title", within="result")
        self.press("report.go-on-trying", within="more")
        self.press("action.redo")
        self.press("more.title", within="result")
        self.press("report.try-again")
        self.player.sees(game_of(DAILY))
        self.player.rush(best_moves(DAILY))
        self.press("more.title", within="result")
        self.press("more.review-first")
        self.press("action.play-same")
        self.player.settled()
        self.player.visit("/#")

    def play_single_holes(self):
        """The first is the round's first too, so the caddie works it out once."""
        deal = round_deals(ROUND.round)[0]
        self.press("mode.single")
        self.look("dialog.single")
        self.press("action.start")
        expect(self.page.locator(".complaint")).to_contain_text("2147483647")
        self.page.get_by_role("textbox").fill(f" #{deal} ")
        self.press("action.start")
        game = self.player.settled().game()
        assert game.state.course == Course.of_deal(deal)
        self.player.keys("d")
        self.press("action.undo")
        self.press("first-go.go-on.undo")
        self.player.sees(game)
        expect(self.page.locator("h1")).not_to_contain_text(self.words("score.first-go"))
        self.player.rush(moves_to_finish(game))
        self.press("more.title", within="result")
        self.press("report.play-again")
        self.player.sees(game)
        self.player.visit(f"/#g/{share_code(game.state)}")
        self.press("report.play-again", within="offer")
        self.player.sees(game)
        self.player.rush(moves_to_finish(game))
        self.press("report.next-single", within="result")

        self.new_table().player.keys("d")
        self.menu("action.restart")
        self.press("first-go.go-on.restart")
        self.menu("action.new-game")
        self.new_table().press("action.hint")
        self.press("first-go.go-on.hint")
        expect(self.page.locator(".hinted")).to_be_visible()
        self.menu("action.new-game")
        self.new_table().menu("study.so-far")
        self.press("first-go.go-on.watch")
        self.page.wait_for_selector(".transport")
        self.press("action.back")
        self.menu("action.home")

        self.player.press(self.words("rule.wrap"), role="radio")
        self.press("mode.single")
        deals = self.page.locator(".single :is(.row, .difficulties button)")
        for index in range(deals.count()):
            self.player.hit(deals.nth(index))
            assert self.player.settled().game().state.course.rule == "wrap"
            self.player.keys("d")
            self.press("action.back")
            self.press("mode.single")
        self.close("single")

    def play_a_round(self):
        self.press("mode.round")
        self.player.settled().press(self.words("action.back"))
        self.player.visit(f"/#g/{share_code(eight_under().state)}?by=Minji")
        self.look(".offer .scorecard")
        self.press("action.play-same-round")
        game = game_of(ROUND)
        self.player.sees(game)
        self.player.rush(moves := moves_to_finish(game))
        play_moves(game, moves)
        self.look(".result .scorecard ~ * .note.caddie, .result:has(.scorecard) .note.caddie")
        self.press("action.next-hole")
        game.next_hole()
        self.player.sees(game)

        self.press("scorecard.title")
        self.look("dialog.round-card")
        strokes = game.state.holes[0].position.strokes
        totals = self.page.locator(".round-card td.total")
        expect(totals).to_contain_text(["5", str(strokes), f"+{strokes - 5}"])
        self.tap(".round-card td button")
        self.press("action.play-same-round")
        self.player.sees(game)
        self.menu("scorecard.title")
        self.close("round-card")
        self.menu("action.share")
        assert read_code(self.copy()).state.course == game.state.course
        self.press("web.menu")
        self.look("dialog.menu")
        saved = self.player.download(self.words("action.save-replay"))
        assert saved.suggested_filename == "golf-round-2.golf"
        self.menu("help.title")
        self.look("dialog.help")
        self.close("help")
        self.menu("settings.title")
        self.close("settings")
        self.press("action.hint")
        self.press("first-go.stop-warning")
        expect(self.page.locator(".hinted")).to_be_visible()

        self.menu("action.home")
        self.look(".continue", screens=[(360, 640, 28)])
        self.tap(".to-continue .more")
        self.look("dialog.unfinished")
        self.tap(".unfinished .rows button")
        self.player.sees(game)
        self.player.visit("/#").press(self.words("action.continue"))
        self.player.sees(game)

    def follow_a_hint_back(self):
        self.menu("action.home")
        self.player.visit(link := f"/#g/{code_of(2, '')}")
        self.press("action.play-same", within="offer")
        self.player.sees(game_of(2))
        self.player.rush("d" * 12)
        self.press("action.hint")
        kept = review(game_of(2, "d" * 12).state.hole).lost_clear_at - 1
        self.press("hint.go-back", count=12 - kept)
        self.player.sees(game_of(2, "d" * kept))
        self.player.visit(link)
        self.press("inbox.continue", within="offer")
        self.player.sees(game_of(2, "d" * kept))

    def go_live(self):
        self.menu("live.go")
        self.press("live.go", within="live")
        link = self.page.get_by_label(self.words("web.live.link"))
        first = link.input_value()
        self.look(".live textarea")
        self.press("web.live.send")
        for key in ("new-link", "keep-link", "new-link", "change-link"):
            self.press(f"live.{key}")
        expect(link).not_to_have_value(first)
        self.close("live")
        self.press("live.badge")
        self.press("live.stop")
        self.menu("live.go")
        self.press("live.go", within="live")
        self.close("live")
        self.menu("live.badge")
        self.close("live")
        self.press("live.stop-short")
        self.menu("action.home")

    def sit_at_the_range(self):
        self.press("range.short")
        self.look("dialog.range")
        self.press("range.start")
        for place in range(1, 6):
            label = self.words("range.place", number=place, count=5, right=place - 1)
            expect(self.page.get_by_role("img", name=label)).to_be_visible()
            answer = numbered_puzzle(int(re.search(r"/puzzle/(\d+)", self.page.url)[1])).answers[0]
            self.player.moves(answer)
            self.press("range.next" if place < 5 else "range.finish")
        self.sees("range")
        how_it_went = self.page.url
        self.press("action.home")
        self.page.goto(how_it_went)
        self.press("range.more")
        self.page.wait_for_selector(".puzzle-panel")
        self.player.visit("/#")

        self.press("help.title")
        self.press("range.try.ranks")
        self.page.wait_for_selector(".puzzle-panel")
        self.press("range.share")
        assert re.search(r"/puzzle/(\d+)", self.page.url)[1] in self.copy()
        self.player.keys("4")
        self.press("action.undo")
        self.player.keys("d")
        self.press("range.again")
        self.press("action.back")

    def look_through_the_records(self):
        self.press("records.title")
        self.look(".spread")
        self.press("rule.standard")
        self.press("progress.title")
        self.look(".recent")
        self.tap(".records [data-block=actions] button")
        self.page.wait_for_selector(".puzzle-panel")
        self.press("action.back")
        self.press("rule.king-stop")
        self.press("records.attendance")
        self.look(".days")
        self.press("records.earlier-month")
        self.press("records.later-month")
        self.tap(f'[data-date="{TODAY}"]')
        self.close("result")
        self.tap('[data-date="2026-12-20"]')
        self.player.sees(game_of(daily_course(date(2026, 12, 20))))
        self.press("action.back")
        self.press("records.past-games", within="records")
        self.look(".records .rows")
        self.tap(".records .rows button")
        self.player.settled().page.go_back()
        self.press("records.scores", within="records")

        records = self.player.download(self.words("transfer.export")).path().read_bytes()
        self.player.upload(self.words("transfer.import"), records[:-20])
        self.player.is_told(re.compile("cut short|잘렸"))
        self.close("records")
        self.press("action.open-short")
        self.player.upload(self.words("web.open.file"), records.decode().encode("utf-16"))
        self.press("transfer.import", within="import")
        self.close("records")

    def move_between_a_phones_browsers(self):
        self.page.evaluate(FICKLE_SHARE_SHEET)
        self.page.evaluate(ACT_AS, {"userAgent": "iPhone KAKAOTALK 10.8.0"})
        self.player.visit(f"/#g/{share_code(finish(game_of(DAILY, 'dd')).state)}?by=Sun")
        self.close("offer")
        self.tap(".daily")
        self.tap(".result .rows button")
        self.close("leaderboard")
        self.press("action.share", within="result")
        self.press("web.file.send", within="share")
        assert "하늘" in self.page.wait_for_function("window.sent").json_value()
        self.close("share")
        self.press("more.title", within="result")
        self.press("more.to-table")
        self.press("more.title", within="result")
        self.press("action.save-replay")
        for _ in range(2):
            self.press("web.file.send", within="file")
        self.close("file")
        self.press("report.try-again")
        self.player.sees(game_of(DAILY))
        self.player.rush(MY_MOVES)
        self.close("result")
        self.press("phone.leave.offer")
        self.look(".moving a")
        self.player.press(self.words("phone.leave.open"), role="link")
        self.close("moving")
        self.press("scorecard.result")
        self.press("more.title", within="result")
        self.press("more.review-best")
        self.page.wait_for_selector(".transport")
        self.player.visit("/#")

        self.open_moving({"userAgent": "iPhone Instagram 300.0"}, "phone.leave.title")
        link = self.copy("moving", "phone.copy-link")
        assert link.startswith(f"{self.player.server.url}/#records=")
        self.close("settings")
        self.open_moving({"userAgent": "iPhone", "standalone": False}, "phone.take.title")
        self.copy("moving", "phone.copy-records")
        self.close("settings")
        self.open_moving({"standalone": True}, "phone.bring.title")
        self.look("dialog.moving")
        self.press("phone.bring.later")
        self.press("phone.bring.title", within="settings")
        self.press("phone.bring.paste")
        self.press("transfer.import", within="import")
        self.sees("records")
        self.page.evaluate(ACT_AS, {"standalone": None})
        self.player.visit("/#")

    def change_the_settings(self):
        self.press("help.title")
        with self.page.expect_popup() as popup:
            self.tap(".help a")
        popup.value.close()
        self.close("help")
        self.press("settings.title")
        self.look("dialog.settings")
        expect(self.page.get_by_role("textbox")).to_have_value("하늘")
        for switch in self.page.get_by_role("switch").all():
            self.player.hit(switch)
        self.page.get_by_role("slider").fill("0.3")
        self.player.press("English" if self.is_site else "한국어", role="radio")
        self.page.reload()
        other = Words("en" if self.is_site else "ko")
        expect(self.page.locator("html.four-colour h1")).to_have_text(other("game.title"))

    def bring_a_long_history(self):
        """It comes late, since the caddie then has many holes to rate."""
        self.press("records.title")
        self.player.upload(self.words("transfer.import"), long_history())
        self.player.is_told("21")
        self.close("records")
        self.player.press(re.compile(f"^{self.words('friends.title')}$"))
        self.turn_the_page("friends")
        self.press("course.deal", number=220)
        self.turn_the_page("leaderboard")
        self.player.visit("/#").press(self.words("records.title"))
        self.press("records.past-games", within="records")
        self.turn_the_page("records")
        self.player.press(re.compile(self.words.course(LONG_AGO)))
        self.press("action.review", within="result")
        self.page.get_by_role("combobox").select_option("3")
        self.press("action.back")
        self.press("report.next-round", within="result")
        assert self.player.settled().game().state.course.round
        self.menu("action.home")

    def press(self, key, within=None, **blanks):
        """The first button on top whose name begins with these words."""
        if within:
            self.sees(within)
        self.player.press(re.compile(f"^{re.escape(self.words(key, **blanks))}"))

    def tap(self, selector):
        self.player.hit(self.page.locator(selector).first)

    def sees(self, sheet):
        expect(self.page.locator("dialog[open]").last).to_contain_class(sheet)

    def close(self, sheet):
        self.press("action.close", within=sheet)

    def menu(self, key):
        self.press("web.menu")
        self.press(key, within="menu")

    def new_table(self):
        self.page.wait_for_selector("body:not(:has(dialog)) [data-settled=true]")
        expect(self.page.locator("h1")).to_contain_text(self.words("score.first-go"))
        return self

    def open_moving(self, browser, key):
        self.page.evaluate(ACT_AS, browser)
        self.press("settings.title")
        self.press(key, within="settings")

    def turn_the_page(self, sheet):
        self.press("more.later", within=sheet)
        self.press("more.earlier")
        expect(self.player.control(self.words("more.earlier"))).to_have_count(0)

    def copy(self, sheet="share", key="action.copy"):
        self.press(key, within=sheet)
        self.close(sheet)
        return self.page.evaluate("navigator.clipboard.readText()")

    def see_both_finishes(self, sheet):
        for finishes in ("best", "first"):
            self.press(f"leaderboard.{finishes}", within=sheet)
            chosen = self.page.locator(f".{sheet} [aria-pressed=true]").last
            expect(chosen).to_have_text(self.words(f"leaderboard.{finishes}"))

    def watch_from(self, sheet, key, **blanks):
        self.press(key, within=sheet, **blanks)
        self.page.wait_for_selector(".transport")
        self.press("action.back")
        self.sees(sheet)

    def look(self, selector, screens=()):
        self.page.wait_for_selector(selector)
        self.page.evaluate(SHOW_PASSING_NOTICES, "none")
        if self.is_site:
            assert_accessible(self.page)
        else:
            assert_usable_everywhere(self.page, [*SCREENS, *screens])
        self.page.evaluate(SHOW_PASSING_NOTICES, "")
