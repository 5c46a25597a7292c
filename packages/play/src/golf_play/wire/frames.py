"""What a page hears. A refusal comes in both languages, for the page to choose from."""

from collections.abc import Iterable

import msgspec

from golf_core import DECK, GolfError, Rule, spark_size
from golf_text.bilingual import bilingual


def greeting() -> dict[str, object]:
    """The rules' figures that a page needs before any game."""
    return {
        "v": 1,
        "pars": {rule: rule.par for rule in Rule},
        # By the length of the run, so that a card played ahead of its answer sparkles as it should.
        "sparks": [spark_size(run) for run in range(len(DECK))],
    }


def answer_frame(id: int, answer: object, *, more: bool = False) -> bytes:
    """With `more`, something in it is pending, and another answer follows."""
    return msgspec.json.encode({"id": id, "answer": answer} | ({"more": True} if more else {}))


def facts_frame(lines: Iterable[bytes]) -> bytes:
    """For the page to append to its journal."""
    return msgspec.json.encode({"facts": [line.decode(errors="replace") for line in lines]})


def resume_frame(game: str) -> bytes:
    """The game in hand has an event that the page did not ask for, which a `resume` will bring."""
    return msgspec.json.encode({"resume": game})


def refusal_frame(id: int | None, error: GolfError) -> bytes:
    reason = bilingual(lambda words: words.error(error))
    refusal = {"cause": error.cause.name.lower(), "reason": reason}
    return msgspec.json.encode({"id": id, "refusal": refusal})
