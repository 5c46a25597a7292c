"""The stocks that drawing can leave. A stock is how many cards of each rank it holds."""

from collections.abc import Iterator
from itertools import product
from typing import TypeAlias

Stock: TypeAlias = tuple[int, ...]


def smallest_first(full: Stock) -> list[Stock]:
    return sorted(product(*(range(count + 1) for count in full)), key=sum)


def one_draw_earlier(left: Stock, full: Stock) -> Iterator[tuple[int, Stock]]:
    """Each rank that may have just been drawn, and the stock that it was drawn from."""
    for rank, count in enumerate(left):
        if count < full[rank]:
            yield rank, (*left[:rank], count + 1, *left[rank + 1 :])
