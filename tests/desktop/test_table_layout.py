from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_desktop.kit.rect import Rect
from golf_desktop.table.counting import fanned
from golf_desktop.table.layout import HEAD, table_layout


@given(st.integers(430, 2600), st.integers(520, 1500), st.booleans(), st.booleans())
def test_at_any_size_the_table_fits_and_buried_cards_can_be_read(width, height, left, strip):
    area = Rect(0, 0, width, height)
    layout = table_layout(area, left_handed=left, strip=strip)
    columns = [layout.card(column, 0).joined(layout.card(column, 4)) for column in range(7)]
    piles, buttons = (layout.stock, layout.waste), (layout.undo, layout.redo, layout.hint)
    parts = [*columns, *piles, *buttons, layout.run, layout.caption, *[layout.strip] * strip]
    assert all(area.joined(part) == pytest.approx(area) for part in parts)
    assert not any(a.overlaps(b) for a, b in combinations(parts, 2))
    assert layout.step > 0.27 * layout.columns[0].height
    row = [layout.undo.joined(layout.redo), layout.stock, layout.hint, layout.waste]
    assert row == sorted(row, reverse=left)
    assert layout.undo.right < layout.redo.x
    assert columns == sorted(columns)


def test_upright_the_waste_and_the_stock_are_large_and_low():
    layout = table_layout(Rect(0, 0, 430, 600))
    assert layout.waste.width == layout.stock.width > 2 * layout.columns[0].width
    assert layout.stock.y > 350


@pytest.mark.parametrize("room", [Rect(0, 0, 860, 140), Rect(0, 0, 390, 260)])
def test_however_many_cards_are_fanned_each_shows_its_rank_and_suit(room):
    for count in range(1, 53):
        cards = list(fanned(room, count, 90))
        assert len(cards) == count and cards[0].width > 40
        assert all(room.joined(card) == pytest.approx(room) for card in cards)
        for under, over in combinations(cards, 2):
            assert not under.cut_top(HEAD * under.height)[0].overlaps(over)
