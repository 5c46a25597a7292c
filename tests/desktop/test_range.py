from golf_core import Course
from golf_play.commands import Pose
from golf_play.puzzles import numbered_puzzle


def on_the_table(player):
    return numbered_puzzle(int(player.app.screen.puzzle.pose.puzzle))


def test_a_sitting_is_played_with_keys_and_back_leads_out_of_it(player):
    player.press("Range")
    player.press("Try five puzzles")
    for right in (True, False, True, True, True):
        puzzle = on_the_table(player)
        player.moves(puzzle.answers[0] if right else f"{puzzle.wrong[0].ending.run}d")
        player.moves("d")  # A second press of Space does not skip the verdict.
        assert ("Right!" in player.texts()) is right
        player.keys("Return")
    assert "4 of 5 right" in player.texts()
    player.press("Five more")
    player.keys("Escape")
    assert (player.screen, player.figure("Solved")) == ("Range", "4")


def test_a_wrong_turn_is_explained_where_it_began_and_can_be_played_again(player):
    player.app.perform(Pose(puzzle="424"))
    screen = player.app.screen
    screen.lay_out()
    table, start = screen.picture.layout, screen.puzzle.start
    player.click(table.card(0, 1))
    assert screen.run == ""
    for rect in (table.card(3, 1), table.card(2, 1), table.card(6, 0), table.stock):
        player.click(rect)
    assert screen.picture.position == start
    assert "stuck for certain" in " ".join(player.texts())
    player.press("Play it again")
    player.moves("437ud")
    assert (screen.verdict.right, screen.verdict.results) == (True, (False,))


def test_a_tip_opens_its_puzzle_and_the_game_waits_beneath(player):
    player.app.begin(Course.of_deal(1))
    player.app.show_help()
    player.press("Tips")
    player.press("Try stopping")
    assert on_the_table(player).theme == "stop-and-draw"
    player.keys("Escape")
    player.keys("Escape")
    assert player.screen == "Table"


def test_a_shared_puzzle_is_opened_by_pasting(player):
    player.app.perform(Pose(puzzle="77"))
    player.press("Share this puzzle")
    message = player.clipboard()
    player.app.home()
    player.paste(message)
    assert on_the_table(player) == numbered_puzzle(77)
