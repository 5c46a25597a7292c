"""What the table offers beside the cards. `golf_play.games.table` decides it."""

from playwright.sync_api import expect

from golf_core import play_moves
from golf_play.games.table import Lesson, aids_at
from golf_solver import solve
from golf_text import Words
from support.browser import assert_accessible
from support.games import game_of
from support.layout import assert_usable, assert_usable_everywhere
from support.slow_link import SlowLink

SHADOW = "(part) => getComputedStyle(part).boxShadow"
GLOW = "rgb(234, 255, 224)"


def glows(page, selector):
    return GLOW in page.locator(selector).last.evaluate(SHADOW)


def switch(player, *names):
    player.press("Menu")
    player.press("Settings")
    for name in names:
        player.press(name, role="switch")
    player.press("Close")


def test_a_newcomers_first_hole_teaches_itself_once_and_no_notice_moves_a_card(new_player, server):
    game, taught = game_of(1), []
    moves = iter(solve(game.state.position).moves)
    with SlowLink(server, delay=0) as link:
        player = new_player(at=link, tolerate=["WebSocket", "ERR_"]).visit_deal(1)
        page, prompt = player.page, player.page.locator(".prompt p")
        expect(prompt).to_be_visible()
        assert_usable_everywhere(page)
        table = page.locator(".table").bounding_box()
        link.fail(link.cut)
        player.is_told("out of reach")
        assert_usable(page)
        while (lesson := aids_at(game.state.hole).lesson) is not Lesson.LEARNT:
            expect(prompt).to_have_text(Words("en")(f"lesson.{lesson}"))
            assert page.locator(".table").bounding_box() == table
            taught.append(lesson)
            player.moves(move := next(moves))
            play_moves(game, move)
        assert taught[0] is Lesson.RULE and len(set(taught)) >= 4
        expect(prompt).to_have_count(0)
        link.mend()
        player.settled().press("Back")
        player.deal(2).sees(game_of(2))
        expect(prompt).to_have_count(0)


def test_the_glow_the_waste_the_ranks_and_the_left_hand(player):
    page = player.page
    player.deal(1).press("Skip")
    page.reload()
    player.sees(game_of(1))
    expect(page.locator(".prompt")).to_have_count(0)
    assert glows(page, ".stock .layer")
    player.moves("d")
    player.sees(game_of(1, "d"))
    assert glows(page, ".playable .card-body") and not glows(page, ".stock .layer")

    stock = page.locator(".stock").bounding_box()
    switch(player, "Glow", "Ranks left", "Left-handed")
    page.reload()
    player.sees(game_of(1, "d"))
    assert not glows(page, ".playable .card-body")
    assert page.locator(".waste").bounding_box()["x"] < stock["x"]
    player.moves("4d5")
    aids = aids_at(game_of(1, "d4d5").state.hole)
    expect(page.locator(".ranks dd")).to_have_text([str(n) for n in aids.ranks_left.values()])
    assert_usable_everywhere(page)

    player.press("Look through the waste")
    fanned = page.locator(".fan li use").evaluate_all("(all) => all.map((use) => use.href.baseVal)")
    assert fanned == [f"#card-{card}" for card in aids.waste]
    assert_accessible(page)
    player.keys("z")
    expect(page.locator("dialog")).to_have_count(0)
    player.sees(game_of(1, "d4d"))
    assert player.log() == ["start", "draw", "play", "draw", "play", "undo"]
