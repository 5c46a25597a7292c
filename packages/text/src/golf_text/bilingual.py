"""Text in both languages, for a page that may switch between them."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from golf_text.languages import Language
from golf_text.words import Words

Bilingual: TypeAlias = Mapping[Language, str]


def bilingual(wording: Callable[[Words], str]) -> Bilingual:
    return {language: wording(Words(language)) for language in Language}
