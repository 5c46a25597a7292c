import gzip
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from golf_art import svg
from golf_core import DECK


@pytest.mark.parametrize("markup", [svg.symbols(), svg.favicon()], ids=["symbols", "favicon"])
def test_every_reference_finds_exactly_one_element_and_none_has_a_style(markup):
    elements = list(ElementTree.fromstring(markup).iter())
    ids = [element.get("id") for element in elements if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', markup)) <= set(ids)
    assert not any("style" in element.attrib for element in elements)


def test_there_is_a_symbol_for_every_card():
    ids = {symbol.get("id") for symbol in ElementTree.fromstring(svg.symbols()).iter("symbol")}
    assert ids >= {f"card-{card}" for card in (*DECK, "back")}


def test_the_symbols_are_a_small_part_of_a_first_load():
    assert len(gzip.compress(svg.symbols().encode())) < 16 * 1024


def test_the_server_need_not_load_pillow():
    check = "import sys, golf_art.svg; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
