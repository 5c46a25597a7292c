"""Whole games in Chromium, by finger, mouse and keyboard."""

import re
from datetime import date

from playwright.sync_api import expect

from golf_core import Course, Rule, play_moves, read_replay, scorecard, share_code
from golf_solver import daily_course, solve
from support.browser import MONITOR, TALL_PHONE, expect_table, settle, table_on
from support.games import game_of
from support.layout import assert_usable
from support.player import moves_to_finish

OUTSIDE = """() => [...document.querySelectorAll(".card, .stock, main button")].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map((part) => part.outerHTML.slice(0, 80))"""
HINTED = """() => document.querySelector(".stock.hinted") ? "d"
    : document.querySelector(".card.hinted")?.dataset.place.at(-1)"""


def test_following_hints_clears_the_daily_and_enters_it_in_the_calendar(new_player):
    player = new_player(TALL_PHONE, now="2026-12-25T12:00Z", timezone_id="UTC").visit()
    player.press("Daily deal")
    game = game_of(daily_course(date(2026, 12, 25)))
    player.sees(game)
    while not game.state.finished:
        player.keys("h") if game.state.hole.moves else player.press("Hint")
        move = player.page.wait_for_function(HINTED).json_value()
        player.keys(move) if len(game.events) > 4 else player.moves(move)
        play_moves(game, move)
    assert game.state.position.cleared
    expect(player.result()).to_contain_text("Hole in one")
    expect(player.figure("hints")).to_have_text(str(len(game.state.hole.moves)))
    player.press("Home")
    expect(player.page.locator(".daily")).to_contain_text("Done for today")
    expect(player.page.locator(".daily")).to_contain_text("1-day streak")
    player.press("Records")
    expect(player.page.get_by_role("button", name="December 25, On time")).to_be_visible()
    expect(player.figure("cleared")).to_have_text("1")


def test_a_nine_hole_round_ends_on_its_scorecard(new_player):
    player = new_player().visit()
    player.press("A·K wrap", role="radio")
    player.press("Nine-hole round")
    (saved,) = player.settled().stored("game").values()
    game = game_of(Course.of_round(saved["brief"]["round"], Rule.WRAP))
    while True:
        player.sees(game)
        moves = moves_to_finish(game)
        by_finger = len(game.state.holes) == 1
        player.moves(moves) if by_finger else player.keys(moves)
        play_moves(game, moves)
        strokes = [str(hole.strokes).replace("-", "−") for hole in scorecard(game.state).holes]
        expect(player.result().locator(".scorecard .mark")).to_have_text(strokes)
        if game.state.finished:
            break
        player.press("Next hole") if by_finger else player.keys(["Enter"])
        game.next_hole()
    player.press("More")
    saved_file = read_replay(player.download("Save replay").path().read_bytes())
    assert scorecard(saved_file.state) == scorecard(game.state)
    player.visit("/#/records")
    expect(player.figure("played")).to_have_text("9")
    expect(player.figure("best-round")).to_have_text(str(scorecard(game.state).strokes))


def test_the_whole_table_fits_without_scrolling(player):
    player.deal(1).keys("dz")
    expect(player.page.get_by_role("button", name="Redo")).to_be_visible()
    for width, height in ((360, 640), (390, 844), (640, 360), (820, 1180), (1280, 800)):
        player.page.set_viewport_size({"width": width, "height": height})
        assert_usable(player.page)
        assert player.page.evaluate(OUTSIDE) == []
        assert player.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_every_key_goes_by_its_letter_or_else_by_its_place(new_player):
    player = new_player(MONITOR).visit().deal(1)
    chrome = player.page.context.new_cdp_session(player.page)
    game = game_of(1)
    line = moves_to_finish(game)
    first = next(move for move in line if move != "d")
    player.keys(line[: line.index(first)])
    play_moves(game, line[: line.index(first)])
    presses = [
        (f"Digit{first}", "&", 0, first),
        ("KeyZ", "ㅋ", 0, "u"),
        ("KeyY", "ㅛ", 0, "r"),
        ("Backspace", "Backspace", 0, "u"),
        ("Backspace", "Backspace", 8, "r"),
        ("KeyZ", "Z", 0, "u"),
        (f"Numpad{first}", "End", 0, first),
        ("Space", " ", 0, "d"),
        ("ArrowDown", "ArrowDown", 0, "d"),
        ("KeyW", "z", 0, "u"),  # French
        ("KeyQ", "a", 0, ""),
        ("KeyZ", "y", 0, "r"),  # German
        ("KeyY", "z", 0, "u"),
        ("KeyZ", "z", 2, ""),
    ]
    for code, key, modifiers, move in presses:
        event = {"type": "keyDown", "code": code, "key": key, "modifiers": modifiers}
        chrome.send("Input.dispatchKeyEvent", event)
        play_moves(game, move)
        player.sees(game)
    for code, key in (("KeyH", "ㅗ"), ("Slash", "-"), ("KeyM", "ㅡ")):
        chrome.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": code, "key": key})
    player.is_told("Best play from here")
    sound = player.page.get_by_role("button", name="Sound")
    expect(sound).to_have_attribute("aria-pressed", "false")
    player.keys("0")
    expect(sound).to_have_attribute("aria-pressed", "true")


def test_arrows_choose_a_column_and_enter_plays_it(new_player):
    game = game_of(3)
    column = game.state.position.playable_columns()[-1]
    player = new_player(MONITOR).visit().deal(3)
    player.keys(["ArrowLeft"] * (7 - column) + ["Enter"])
    play_moves(game, str(column + 1))
    player.sees(game)


def test_a_card_dragged_to_the_waste_is_played_and_elsewhere_glides_back(new_player):
    game = game_of(3)
    column = game.state.position.playable_columns()[0] + 1
    player = new_player(MONITOR, moving=True).visit().deal(3)
    card = player.page.locator(f'[data-column="{column}"]')
    settle(player.page)
    card.drag_to(player.page.locator(".bar"))
    player.sees(game)
    card.drag_to(player.page.locator(".waste"), force=True)
    play_moves(game, str(column))
    player.sees(game)
    assert player.log() == ["start", "play"]


def test_a_card_that_does_not_fit_stays_and_is_said_so(player):
    game = game_of(3)
    column = min(set(range(7)) - set(game.state.position.playable_columns()))
    player.deal(3).moves(str(column + 1))
    expect(player.page.get_by_role("log")).to_contain_text("cannot be played now")
    player.sees(game)
    assert player.log() == ["start"]


def test_undo_works_from_the_result_and_the_hole_still_counts_once(player):
    game = game_of(1)
    line = moves_to_finish(game)
    player.deal(1).moves(line)
    expect(player.result()).to_contain_text("Unaided")
    expect(player.figure("best-possible")).to_have_text(
        str(solve(game.state.position).strokes).replace("-", "−")
    )
    player.press("Undo")
    player.sees(game_of(1, line[:-1]))
    player.press("Redo")
    expect(player.figure("undos")).to_have_text("1")
    player.visit("/#/records")
    expect(player.figure("played")).to_have_text("1")


def test_restart_keeps_the_deal_and_the_rule(player):
    player.press("King stops", role="radio")
    player.deal(9).moves("dd")
    player.press("Menu")
    player.press("Restart")
    player.sees(game_of(9, rule=Rule.KING_STOP))
    expect(player.page.get_by_role("heading")).to_have_text("Deal 9 · King stops")


def test_a_clearable_deal_can_be_cleared_and_so_can_the_next(player):
    player.press("Single hole")
    player.press("Clearable deal")
    (saved,) = player.settled().stored("game").values()
    assert solve(game_of(saved["brief"]["deal"]).state.position).clearable
    player.keys(moves_to_finish(game_of(saved["brief"]["deal"])))
    player.result()
    first = player.page.url
    player.press("Next deal")
    expect(player.page).not_to_have_url(first)
    deals = {saved["brief"]["deal"] for saved in player.settled().stored("game").values()}
    assert [solve(game_of(deal).state.position).clearable for deal in deals] == [True, True]


def test_a_bad_deal_number_is_refused_beside_its_field(player):
    player.press("Single hole")
    for typed, reason in [("0", "numbered from 1"), ("4x", "not a number")]:
        player.page.get_by_label("Deal by number").fill(typed)
        player.press("Start")
        expect(player.page.get_by_role("alert")).to_contain_text(reason)
    player.page.get_by_label("Deal by number").fill(" #１,２３４ ")
    player.press("Start")
    player.sees(game_of(1234))


def test_starting_the_daily_does_not_discard_a_round(player):
    player.press("Nine-hole round")
    player.settled().moves("dd")
    left = table_on(player.settled().page)
    player.press("Back")
    player.press("Daily deal")
    player.settled().page.go_back()
    player.press(re.compile("Continue.*Hole 1 of 9"))
    expect(player.page.locator(".stock .count")).to_have_text("14")
    assert table_on(player.page) == left


def finish_a_hole_of_a_round(player):
    """Gives the same round, as the core plays it."""
    player.press("Nine-hole round")
    (saved,) = player.settled().stored("game").values()
    game = game_of(Course.of_round(saved["brief"]["round"], Rule.STANDARD))
    finish_hole(player, game)
    return game


def finish_hole(player, game):
    player.sees(game)
    moves = moves_to_finish(game)
    player.keys(moves)
    play_moves(game, moves)
    player.settled()


def go_to_next_hole(player, game):
    player.result()
    player.press("Next hole")
    game.next_hole()
    player.sees(game)


def test_no_new_game_displaces_one_with_a_move_in_it(player):
    game = finish_a_hole_of_a_round(player)
    player.result()
    player.press("Close")
    player.press("Menu")
    player.press("New game")
    expect(player.page.locator(".stock .count")).to_have_text("16")
    friends = game_of(Course.of_round(7, Rule.WRAP))
    player.settled().visit(f"/?code={share_code(friends.state)}").settled().moves("d")
    player.settled().press("Back")
    player.deal(1).moves("dd")
    player.settled().press("Back")
    player.deal(1).sees(game_of(1, "dd"))
    player.press("Back")
    expect(player.page.locator(".continue")).to_contain_text("Deal 1")
    player.press("All 3")
    player.press(f"Round {game.state.course.round}")
    expect(player.result()).to_contain_text("Hole 1 of 9")


def test_the_result_waits_while_the_player_is_still_drawing(new_player):
    player = new_player(MONITOR)
    player.page.clock.pause_at("2026-12-25T12:00Z")
    player.visit().press("Nine-hole round")
    (saved,) = player.settled().stored("game").values()
    game = game_of(Course.of_round(saved["brief"]["round"], Rule.STANDARD))
    for move in moves_to_finish(game):
        player.page.clock.run_for(100)
        player.keys(move)
        player.settled()
    for _ in range(6):
        player.page.clock.run_for(400)
        player.keys("d")
    player.page.clock.resume()
    expect(player.result()).to_contain_text("Hole 1 of 9")
    assert player.log()[-1] in {"play", "draw"}


def test_a_key_held_down_does_not_press_next_hole(new_player):
    player = new_player(MONITOR).visit()
    finish_a_hole_of_a_round(player)
    for key in ("Space", "Enter"):
        player.result()
        player.press("Close")
        player.page.locator("[data-stock]").focus()
        player.page.keyboard.down(key)
        player.press("Result")
        player.page.keyboard.down(key)
        player.page.keyboard.up(key)
        assert player.settled().log()[-1] in {"play", "draw"}


def test_between_holes_the_review_opens_on_the_one_just_played(player):
    game = finish_a_hole_of_a_round(player)
    go_to_next_hole(player, game)
    finish_hole(player, game)
    player.result()
    player.press("Review")
    expect(player.page.locator(".study-head option:checked")).to_have_text("Hole 2")
    expect_table(player.page, game.state.hole.positions[0])


def test_each_card_of_a_run_sounds_higher_until_the_sound_is_off(new_player):
    player = new_player()
    player.page.add_init_script(
        """window.pitches = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
            const tail = this.buffer.getChannelData(0).slice(-5000);
            pitches.push(tail.filter((sample, at) => sample > 0 && tail[at - 1] <= 0).length);
            start.call(this, when);
        };"""
    )
    line = "".join(solve(game_of(1).state.position).moves)
    before, run, _ = line.partition(max(line.split("d"), key=len))
    player.visit().deal(1).moves(before)
    player.settled().page.evaluate("pitches.length = 0")
    player.moves(run[:-1])
    expect(player.page.locator(".run")).to_have_text(f"Run of {len(run) - 1}")
    player.press("Sound")
    player.moves(run[-1])
    pitches = player.settled().page.evaluate("pitches")
    assert len(pitches) == len(run) - 1 > 3
    assert pitches == sorted(set(pitches))


def test_a_review_leads_to_practice_which_counts_in_no_record(player):
    line = moves_to_finish(game_of(1))
    player.deal(1).moves(line)
    player.result()
    player.press("Review")
    player.press("Hindsight")
    expect(player.page.get_by_text("This is hindsight")).to_be_attached()
    player.press("Step forward")
    player.press("Try from here")
    player.sees(game_of(1, line[0]))
    player.moves(line[1:])
    expect(player.result()).to_contain_text("Practice")
    expect(player.result()).not_to_contain_text("Unaided")
    assert len(player.stored("result")) == 1
