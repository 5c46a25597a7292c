import gzip
from pathlib import Path

import pytest

import golf_web
from golf_text import Language
from golf_web.documents import assets, home_page
from golf_web.documents.joiner import JoinError, join, trimmed
from golf_web.documents.sources import script

PAGES = Path(golf_web.__file__).parent / "pages"
SUM = "export function sum(a, b) {\n  return a + b;\n}\n"


def joined(main):
    return join("play/main.js", {"play/main.js": main, "common/sum.js": SUM}.__getitem__)


def test_a_module_follows_what_it_imports_and_may_rename_it():
    text = joined('import {\n  sum as add,\n} from "../common/sum.js";\nadd(1, 2);\n')
    assert text.index("function sum") < text.index('const { sum: add } = modules["common/sum.js"]')
    assert 'modules["common/sum.js"] = { sum }' in text


def test_importing_what_is_not_exported_is_refused_by_name():
    with pytest.raises(JoinError, match=r"play/main\.js imports total, which common/sum\.js"):
        joined('import { sum, total } from "../common/sum.js";')


@pytest.mark.parametrize(
    "line",
    ['import sum from "../common/sum.js";', 'import "./x.js";', "export let a;", "export { a };"],
)
def test_a_form_that_the_joiner_does_not_know_is_refused(line):
    with pytest.raises(JoinError, match="cannot be joined"):
        joined(line)


def test_every_script_imports_only_what_is_exported():
    names = [file.relative_to(PAGES).as_posix() for file in PAGES.rglob("*.js")]
    assert names and all(map(script, names))


def test_comments_are_dropped_and_strings_that_look_like_them_are_not():
    text = """
    // Why.
    /**
     * @param {string} a
     */
    f("http://a/*b*/", /** @type {A} */ (a));
    """
    assert trimmed(text) == 'f("http://a/*b*/",  (a));\n'


def test_the_first_load_is_under_150_kb():
    files = [assets()[name].encode() for name in ("play.js", "play.css", "favicon.svg")]
    assert sum(len(gzip.compress(file)) for file in [home_page(Language.KOREAN), *files]) < 150_000
