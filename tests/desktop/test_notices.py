import pytest

from golf_core import Course
from golf_desktop.kit.free_room import CONTROL, READING, Taken, free_room
from golf_desktop.kit.notices import Notices
from golf_desktop.kit.rect import Rect


def test_the_newest_notice_shows_at_once_and_the_one_that_it_hid_then_gets_its_time():
    now = [0]
    notices = Notices(lambda: now[0])
    notices.add("The disk is full.")
    now[0] = 1
    notices.add("Copied.")
    shown = []
    for now[0] in range(2, 9):
        notices.expire()
        shown += notices.texts[-1:]
    assert shown == ["Copied."] * 2 + ["The disk is full."] * 3


def test_with_no_free_room_a_notice_hides_writing_rather_than_a_control():
    button, writing = Rect(0, 50, 100, 50), Rect(0, 0, 100, 50)
    taken = Taken(button, CONTROL), Taken(writing, READING)
    assert not free_room(button.joined(writing), ((80, 40),), taken).overlaps(button)


@pytest.mark.parametrize("size", [(1200, 780), (900, 590), (360, 640), (844, 340)])
def test_a_long_notice_at_the_table_covers_no_card_figure_or_button(player, size):
    player.resize(*size)
    player.app.begin(Course.of_round(7))
    player.app.notify(
        "Saved as /home/somebody/Documents/Golf Solitaire/golf-daily-2026-12-25 (2).golf"
    )
    player.settle()
    screen, place = player.app.screen, player.app.stack.notice_place()
    layout = screen.picture.layout
    in_use = [layout.sky, layout.stock, layout.waste, *(w.rect for w in screen.widgets)]
    assert not any(map(place.overlaps, in_use))
