"""A card is two letters, its rank and its suit: "AS", "7H", "TD"."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)


def rank_of(card: Card) -> str:
    return card[0]


def suit_of(card: Card) -> str:
    return card[1]
