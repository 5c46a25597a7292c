"""Whole games in Chromium, by finger, mouse and keyboard."""

from playwright.sync_api import expect

from golf_core import play_moves, read_replay, scorecard
from golf_solver import solve
from support.browser import MONITOR, settle
from support.games import game_of
from support.layout import assert_usable
from support.player import moves_to_finish

OUTSIDE = """() => [...document.querySelectorAll(".card, .stock, main button")].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map((part) => part.outerHTML.slice(0, 80))"""


def test_a_nine_hole_round_ends_on_its_scorecard(new_player):
    player = new_player().visit()
    player.press("A·K wrap", role="radio")
    player.press("Nine-hole round")
    game = player.settled().game()
    while True:
        player.sees(game)
        moves = moves_to_finish(game)
        by_finger = len(game.state.holes) == 1
        player.moves(moves) if by_finger else player.rush(moves)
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
    player.visit("/#").press("Records")
    expect(player.figure("played")).to_have_text("9")
    expect(player.figure("best-round")).to_have_text(str(scorecard(game.state).strokes))


def test_the_whole_table_fits_without_scrolling(player):
    player.deal(3).keys(f"{game_of(3).state.position.playable_columns()[0] + 1}z")
    expect(player.page.get_by_role("button", name="Redo")).to_be_visible()
    for width, height in ((360, 640), (390, 844), (640, 360), (820, 1180), (1280, 800)):
        player.page.set_viewport_size({"width": width, "height": height})
        assert_usable(player.page)
        assert player.page.evaluate(OUTSIDE) == []
        assert player.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_every_key_goes_by_its_letter_or_else_by_its_place(new_player):
    player = new_player(MONITOR).unwarned().visit_deal(1)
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
    player = new_player(MONITOR).visit_deal(3)
    player.keys(["ArrowLeft"] * (7 - column) + ["Enter"])
    play_moves(game, str(column + 1))
    player.sees(game)


def test_a_card_dragged_to_the_waste_is_played_and_elsewhere_glides_back(new_player):
    game = game_of(3)
    column = game.state.position.playable_columns()[0] + 1
    player = new_player(MONITOR, moving=True).visit_deal(3)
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
    player.is_told(str(game.state.position.top[0]))
    player.sees(game)
    assert player.log() == ["start"]


def test_the_undo_key_works_on_the_result_and_the_caddie_takes_no_focus(new_player):
    player, line = new_player(MONITOR).visit_deal(1), moves_to_finish(game_of(1))
    player.rush(line)
    player.result()
    player.control("More").focus()
    expect(player.page.locator(".note.caddie")).to_be_visible()
    expect(player.control("More")).to_be_focused()
    player.keys("z")
    player.sees(game_of(1, line[:-1]))
    expect(player.page.locator("dialog")).to_have_count(0)
    player.keys("y")
    expect(player.result()).to_contain_text("First go")


def test_continue_names_its_rule_and_is_current(player):
    move = game_of(7, "d").state.position.legal_moves()[0]
    for rule in ("King stops", "Standard"):
        player.press(rule, role="radio")
        player.deal(7).keys(f"d{move}")
        player.press("Back")
        left = game_of(7, f"d{move}").state.position.cards_left
        expect(player.page.locator(".continue")).to_contain_text(f"{rule} · Deal 7 · {left} cards")
    player.press("All 2")
    expect(player.page.locator(".unfinished b")).to_contain_text(["Standard", "King stops"])


def finish_a_hole_of_a_round(player):
    """Gives the same round, as the core plays it."""
    player.press("Nine-hole round")
    game = player.settled().game()
    finish_hole(player, game)
    return game


def finish_hole(player, game):
    player.sees(game)
    moves = moves_to_finish(game)
    player.rush(moves)
    play_moves(game, moves)
    player.settled()


def test_the_result_waits_while_the_player_is_still_drawing(new_player):
    player = new_player(MONITOR)
    player.page.clock.pause_at("2026-12-25T12:00Z")
    player.visit().press("Nine-hole round")
    game = player.settled().game()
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
    player.visit_deal(1).moves(before)
    # A tune that has not been heard before starts after the next frame.
    heard = "new Promise((then) => requestAnimationFrame(() => setTimeout(() => then(pitches))))"
    player.settled().page.evaluate(f"{heard}.then(() => (pitches.length = 0))")
    player.moves(run[:-1])
    expect(player.page.locator(".run")).to_have_text(f"Run of {len(run) - 1}")
    player.press("Sound")
    player.moves(run[-1])
    pitches = player.settled().page.evaluate(heard)
    assert len(pitches) == len(run) - 1 > 3
    assert pitches == sorted(set(pitches))
