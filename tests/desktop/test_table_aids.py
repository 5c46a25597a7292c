"""The newcomer's prompts, the glows, counting cards, and the scorecard in mid-round."""

from collections import Counter
from itertools import pairwise

import pytest

from golf_art import palette, pictures
from golf_core import RANKS, Course, rank_of
from golf_solver import solve
from support.games import finish, finish_hole

# Nothing goes on deal 1's first card. After a draw, the 7 in column 4 does.
DEAL = Course.of_deal(1)


@pytest.fixture
def table(player):
    player.app.begin(DEAL)
    player.settle()
    return player.app.screen


def prompt(player):
    written, words = " ".join(player.texts()), player.app.words
    lessons = ("rule", "play", "run", "draw", "goal")
    return next((name for name in lessons if words(f"lesson.{name}") in written), None)


def drawn(player, artist):
    player.settle()
    return [picture[1] for picture in player.transcript().pictures if picture[0] is artist]


def test_the_first_hole_teaches_itself_and_no_later_one_does(launch):
    player = launch()
    player.app.begin(DEAL)
    seen = [prompt(player)]
    for move in solve(player.state.position).moves[:-1]:
        player.moves(move)
        seen.append(prompt(player))
    assert seen[:2] == ["rule", "play"] and seen[-1] is None
    assert {"run", "goal"} <= set(seen)
    player = launch()
    player.app.begin(DEAL)
    assert prompt(player) is None


def test_the_prompts_are_skipped_for_good(player, table):
    player.press("Skip")
    assert (prompt(player), player.app.settings.taught, player.state.seq) == (None, True, 0)


def test_somebody_who_has_finished_a_hole_is_no_newcomer(player):
    finish(player.app.store.begin(Course.of_deal(2)))
    player.app.begin(DEAL)
    assert (prompt(player), player.app.settings.taught) == (None, False)


def test_the_stock_glows_only_while_nothing_can_be_played_and_no_glow_ends_both(player, table):
    def glowing():
        player.settle()
        order = player.transcript().pictures
        lit = [b for a, b in pairwise(order) if a[0] is pictures.glow and b[0] is not pictures.glow]
        return ["stock" if artist is pictures.card_back else card for artist, card, *_ in lit]

    assert glowing() == ["stock"]
    player.moves("d")
    assert "7S" in glowing() and "stock" not in glowing()
    player.app.change(glow=False)
    assert glowing() == []
    player.moves("uh")
    assert glowing() == [] and drawn(player, pictures.hint_glow)


def test_the_waste_fans_out_on_request_until_the_next_move_and_is_no_help(player, table):
    player.moves("d4ddd")
    waste = list(player.state.position.waste)
    for request in (lambda: player.click(table.picture.layout.waste), lambda: player.keys("w")):
        request()
        assert drawn(player, pictures.card_face)[-6:] == waste
        player.keys("Escape")
        assert (player.screen, table.aids.fanned) == ("Table", False)
    player.keys("Up")
    player.click(table.picture.layout.stock)  # It is hidden, so this only folds the fan.
    assert (table.aids.fanned, list(player.state.position.waste)) == (False, waste)
    player.keys("Up", "space")
    assert (table.aids.fanned, len(player.state.position.waste)) == (False, 7)
    assert player.state.unaided


def test_the_strip_counts_each_rank_in_the_stock_and_is_no_help(player, table):
    assert "Q" not in player.texts()
    player.app.change(rank_strip=True)
    player.moves("dd")
    texts, left = player.texts(), Counter(map(rank_of, player.state.position.stock))
    assert texts[texts.index("A") + 1 :: 2][:13] == [str(left[rank]) for rank in RANKS]
    assert player.state.unaided


def test_no_sliver_of_artwork_shows_under_a_buried_rank(display, player, table):
    player.resize(430, 700)
    player.settle()
    layout, picture = table.picture.layout, player.screenshot()
    for card in (layout.card(column, row) for column in range(7) for row in range(4)):
        band = card.x + 6, card.y + 0.3 * card.height, card.right - 6, card.y + layout.step - 6
        assert picture.crop(band).getcolors()[0][1] == palette.PAPER[:3]
        assert len(picture.crop(band).getcolors()) == 1


def test_in_mid_round_a_cell_of_the_scorecard_opens_that_holes_review(player):
    player.app.begin(Course.of_round(7))
    for _ in range(2):
        finish_hole(player.app.game).next_hole()
    player.moves("dd")
    state = player.state
    player.press("Scorecard")
    assert [w.name for w in player.app.screen.widgets if w.name] == ["Back", "Hole 1", "Hole 2"]
    player.press("Hole 1")
    player.settle()
    assert "Hole 1 of 9" in player.texts()
    player.keys("Next", "Next", "Next")
    player.settle()
    assert "Hole 2 of 9" in player.texts()  # The third's review would give away its stock.
    player.keys("Escape", "Escape")
    assert (player.screen, player.state) == ("Table", state)
