from itertools import combinations

import pytest
from PIL import ImageChops

from golf_art import palette, pictures
from golf_art.drawings.icons import ICONS
from golf_core import DECK, SUITS

PHONE_CARD = 46


def buried(card, four_colour=False):
    """What shows of a card under another, in shades of grey."""
    face = pictures.card_face(card, PHONE_CARD, four_colour)
    return face.crop((0, 0, PHONE_CARD, round(0.27 * face.height))).convert("L")


def ink(picture):
    return picture.point(lambda shade: 255 * (shade < 150))


def contrast(*colours):
    def light(colour):
        levels = [((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in colour[:3]]
        return 0.2126 * levels[0] + 0.7152 * levels[1] + 0.0722 * levels[2] + 0.05

    return max(map(light, colours)) / min(map(light, colours))


def test_any_two_buried_cards_on_a_phone_differ_in_shape_and_not_only_in_colour():
    strips = {card: ink(buried(card)) for card in DECK}
    for first, second in combinations(DECK, 2):
        unlike = ImageChops.difference(strips[first], strips[second]).histogram()[255]
        assert unlike >= 10, (first, second)


@pytest.mark.parametrize("card", DECK)
def test_rank_and_suit_are_large_and_wholly_inside_the_top_of_the_card(card):
    face = ink(pictures.card_face(card, 200).convert("L"))
    for left, right in ((8, 120), (120, 192)):
        _, top, _, bottom = face.crop((left, 4, right, 77)).getbbox()
        assert bottom - top >= 52
        assert 4 + bottom <= 0.27 * face.height


def test_the_four_colour_deck_gives_each_suit_its_own_colour():
    def colours(four_colour):
        aces = (pictures.card_face(f"A{suit}", 100, four_colour) for suit in SUITS)
        return {ace.getpixel((50, 84)) for ace in aces}

    assert (len(colours(False)), len(colours(True))) == (2, 4)


def test_text_and_suits_stand_out_from_what_they_lie_on():
    pairs = [(suit, palette.PAPER) for suit in palette.FOUR_COLOURS.values()]
    pairs += [(text, palette.PINE) for text in (palette.MIST, palette.CORAL, palette.GOLD)]
    pairs += [
        (palette.CREAM, palette.MOSS),
        (palette.INK, palette.GOLD),
        (palette.SLATE, palette.CREAM),
    ]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize("width", [1, 7, 46, 333])
def test_cards_and_their_halos_come_at_exactly_the_size_asked_for(width):
    size = width, pictures.card_height(width)
    assert pictures.card_face("KH", width).size == pictures.card_back(width).size == size
    grown = tuple(side + 2 * pictures.halo_margin(width) for side in size)
    for halo in (pictures.card_shadow, pictures.glow, pictures.hint_glow, pictures.focus_ring):
        assert halo(width).size == grown


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 3), (390, 844), (1281, 799)])
def test_the_course_covers_a_window_of_any_shape(size):
    picture = pictures.course(*size)
    assert picture.size == size
    assert picture.getchannel("A").getextrema() == (255, 255)


def test_the_flag_waves_and_comes_back_to_where_it_began():
    start, halfway, end = (pictures.flag(80, phase).tobytes() for phase in (0, 0.5, 1))
    assert start == end != halfway


def test_no_two_icons_look_alike():
    assert len({pictures.icon(name, 24).tobytes() for name in ICONS}) == len(ICONS)
