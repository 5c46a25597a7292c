"""Reads an explanation as a player would, and checks each of its claims against the position."""

import re

from support.plain_caddie import going, holds, stock_of

_CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
_PARTS = {
    "CARD": rf"({_CARD} in column \d)",
    "CARDS": rf"({_CARD}(?:(?:, | and ){_CARD})*)",
    "NAME": f"({_CARD})",
    "RANKS": r"(an? \w+(?: or an? \w+)?)",
    "N": r"(\d+(?:\.\d)?|only one|another)",
}
_RANKS = {"ace": "A", "10": "T", "jack": "J", "queen": "Q", "king": "K"}
_SENTENCES = []


def cards_in(text):
    letters = str.maketrans("♣♦♥♠", "CDHS")
    return [card.replace("10", "T").translate(letters) for card in re.findall(_CARD, text)]


def reads(pattern):
    """Its function is given the card that the explanation is about, and the pattern's parts."""
    expression = re.compile(re.sub(r"\b[A-Z]+\b", lambda m: _PARTS.get(m[0], m[0]), pattern) + " ?")
    kinds = [word for word in re.findall(r"\b[A-Z]+\b", pattern) if word in _PARTS]

    def register(check):
        _SENTENCES.append((expression, kinds, check))
        return check

    return register


class Way:
    """A run, and the table after it."""

    def __init__(self, position, cards):
        self.cards, self.stock, self.rule = cards, position.stock, position.rule
        for card in cards:
            position = position.after(position.move_of(card))
        self.table = position.columns

    def holds(self, card):
        return holds(self.table, card)

    def column(self, card):
        return next(cards for cards in self.table if card in cards)

    def depth(self, card):
        return self.column(card)[::-1].index(card)

    def fits(self, card, top):
        return card[0] in self.rule.goes_on[top[0]]

    def left_for(self, card):
        """The cards left that it goes on: those that it could reach, and those under it."""
        under = self.column(card)[: self.column(card).index(card)]
        left = [c for c in (*self.stock, *sum(self.table, ())) if self.fits(card, c)]
        return [c for c in left if c not in under], [c for c in left if c in under]


class Reading:
    """`plain` is a `PlainCaddie`. With none, the chances are checked against the `Contrast`."""

    def __init__(self, position, why, found, plain=None):
        self.position, self.found, self.plain = position, found, plain
        self.played, self.better = Way(position, why.played), Way(position, why.better)
        self.columns, self.kinds = set(), []
        text = why.says["en"]
        self.card = cards_in(text)[0]
        while text:
            matches = [(e.match(text), kinds, check) for e, kinds, check in _SENTENCES]
            assert any(m for m, *_ in matches), f"no check for: {text}"
            match, kinds, check = max((m for m in matches if m[0]), key=lambda m: m[0].end())
            check(self, self.card, *map(self._part, kinds, match.groups()))
            self.kinds.append(check.__name__)
            text = text[match.end() :]

    def _part(self, kind, text):
        if kind == "CARD":
            self.columns.add(column := int(text[-1]) - 1)
            assert cards_in(text)[0] in self.position.columns[column]
        if kind == "N":
            return float(text) if text[0].isdigit() else 1
        if kind == "RANKS":
            return {_RANKS.get(name, name) for name in re.findall(r"\ban? (\w+)", text)}
        return cards_in(text) if kind == "CARDS" else cards_in(text)[0]

    def needs(self, card, ranks):
        assert ranks == {top for top in "A23456789TJQK" if self.played.fits(card, top)}

    def only_played_uses(self, cards):
        assert all(c in self.played.cards and self.better.holds(c) for c in cards)

    def only_caddie_takes(self, cards):
        assert all(c in self.better.cards and self.played.holds(c) for c in cards)

    def goes(self, way, card, percent):
        if self.plain and way.holds(card):
            least, most = self.plain.bounds(way.table, stock_of(self.position), going(card))
        else:
            outlook = self.found.played if way is self.played else self.found.better
            least = most = 1 - outlook.left[card] if way.holds(card) else 1
        assert 100 * least - 1.01 <= percent <= 100 * most + 1.01
        assert (percent > 0 or least < 1e-6) and (percent < 100 or most > 1 - 1e-6)

    def waits(self, way, card, draws):
        if self.plain:
            there = lambda before, after: holds(before, card)  # noqa: E731
            least, most = self.plain.bounds(way.table, stock_of(self.position), there)
            assert least - 0.051 <= draws <= most + 0.051
        assert self.found.better.spare > self.found.played.spare

    def often(self, card, other):
        if self.plain:
            table, stock = self.better.table, stock_of(self.position)
            together = self.plain.bounds(table, stock, going(card, other))[1]
            assert together >= 0.3 * self.plain.bounds(table, stock, going(card))[0]


@reads(r"CARD needs RANKS\.")
def needs(it, card, _, ranks):
    it.needs(card, ranks)


@reads(r"The played run uses the last one, so it is stuck for certain\.")
def stuck(it, card):
    assert it.played.left_for(card) == ([], [])
    assert any(it.played.fits(card, top) for top in it.played.cards)


@reads(r"The played run uses the last one that is not under it, so it is stuck for certain\.")
def stuck_but_under(it, card):
    free, under = it.played.left_for(card)
    assert under and not free and any(it.played.fits(card, top) for top in it.played.cards)


@reads(r"The played run uses up CARDS, which leaves it N such cards?\.")
def spent(it, card, cards, count):
    it.only_played_uses(cards)
    assert all(it.played.fits(card, top) for top in cards)
    assert len(it.played.left_for(card)[0]) == count < len(it.better.left_for(card)[0])


@reads(r"The caddie’s run uncovers CARD, ready for RANKS\. As played, it stays covered\.")
def uncovers(it, card, _, ranks):
    it.needs(card, ranks)
    assert it.better.depth(card) == 0 < it.played.depth(card)


@reads(
    r"CARD needs RANKS, and must be dug out first\. "
    r"As played, N cards lie on it; after the caddie’s run, only N\."
)
def digs(it, card, _, ranks, count, fewer):
    it.needs(card, ranks)
    assert it.played.depth(card) == count > fewer == it.better.depth(card)


@reads(r"CARD needs RANKS, and only the caddie’s run uncovers NAME for it\.")
def taker_buried(it, card, _, ranks, other):
    taker_deeper(it, card, _, ranks, other)
    assert it.better.depth(other) == 0


@reads(r"CARD needs RANKS, and the caddie’s run digs nearer to NAME for it\.")
def taker_deeper(it, card, _, ranks, other):
    it.needs(card, ranks)
    assert other in it.better.left_for(card)[0] and it.better.depth(other) < it.played.depth(other)


@reads(r"It often goes in one run with NAME, which the played run uses up too soon\.")
def link_spent(it, card, other):
    it.often(card, other)
    it.only_played_uses([other])


@reads(r"It often goes in one run with NAME, which only the caddie’s run uncovers\.")
def link_buried(it, card, other):
    link_deeper(it, card, other)
    assert it.better.depth(other) == 0


@reads(r"It often goes in one run with NAME, and the caddie’s run digs nearer to that\.")
def link_deeper(it, card, other):
    it.often(card, other)
    assert it.better.depth(other) < it.played.depth(other)


@reads(r"CARD lies under NAME, which needs RANKS, and the played run uses up CARDS\.")
def cover(it, card, _, other, ranks, cards):
    assert other in it.played.column(card) and it.played.depth(other) < it.played.depth(card)
    _loses(it, other, ranks, cards)


@reads(r"NAME would do, but needs RANKS itself, and the played run uses up CARDS\.")
def supply(it, card, other, ranks, cards):
    assert other in it.played.left_for(card)[0]
    _loses(it, other, ranks, cards)


def _loses(it, card, ranks, cards):
    it.needs(card, ranks)
    it.only_played_uses(cards)
    assert all(top[0] in ranks for top in cards)
    assert len(it.played.left_for(card)[0]) < len(it.better.left_for(card)[0])


@reads(r"CARD needs RANKS, and so does NAME, which only the caddie’s run gets rid of\.")
def rival(it, card, _, ranks, other):
    it.needs(card, ranks)
    it.needs(other, ranks)
    it.only_caddie_takes([other])


@reads(r"A run reaches it more easily with CARDS saved for later\.")
def easier_kept(it, card, kept):
    easier_both(it, card, [], kept)


@reads(r"A run reaches it more easily with CARDS out of the way\.")
def easier_gone(it, card, gone):
    easier_both(it, card, gone, [])


@reads(r"A run reaches it more easily with CARDS out of the way, and CARDS saved for later\.")
def easier_both(it, card, gone, kept):
    """These are all that differs, so the two chances bear it out."""
    played, better = set(it.played.cards), set(it.better.cards)
    assert (set(gone), set(kept)) == (better - played, played - better)


@reads(r"The caddie’s run takes CARD now\.")
def takes(it, card, _):
    it.only_caddie_takes([card])


@reads(r"The caddie’s run clears the table, CARD included\.")
def clears(it, card, _):
    assert it.played.holds(card) and not any(it.better.table)


@reads(
    r"The stock is empty, so only the longest run counts\. "
    r"The caddie’s takes N cards, with CARD; the played run takes N\."
)
def last_run(it, card, count, _, fewer):
    it.only_caddie_takes([card])
    assert not it.position.stock and len(it.better.cards) == count > fewer == len(it.played.cards)


@reads(r"NAME goes N% of the time as played, and N% the caddie’s way\.")
def chances(it, card, name, played, better):
    assert name == card and played < better
    it.goes(it.played, card, played)
    it.goes(it.better, card, better)


@reads(r"It goes N% of the time the caddie’s way\.")
def otherwise(it, card, percent):
    it.goes(it.better, card, percent)


@reads(r"That delays the clear: on average NAME waits N draws as played, and N the caddie’s way\.")
def waits(it, card, name, played, better):
    assert name == card and played > better
    it.waits(it.played, card, played)
    it.waits(it.better, card, better)


@reads(r"As played, it must wait for RANKS, and goes N% of the time\.")
def then_goes(it, card, ranks, percent):
    it.needs(card, ranks)
    it.goes(it.played, card, percent)


@reads(r"As played, it waits under N cards? for RANKS, and goes N% of the time\.")
def then_buried(it, card, count, ranks, percent):
    assert it.played.depth(card) == count
    then_goes(it, card, ranks, percent)


@reads(r"As played, it must wait for RANKS, and even the best play leaves it behind\.")
def then_never(it, card, ranks):
    then_goes(it, card, ranks, 0)


@reads(r"As played, it waits N draws on average for RANKS, and that delays the clear\.")
def then_waits(it, card, draws, ranks):
    it.needs(card, ranks)
    it.waits(it.played, card, draws)


@reads(r"It needs RANKS, and as played none is left, so it is stuck for certain\.")
def then_stuck(it, card, ranks):
    it.needs(card, ranks)
    assert it.played.left_for(card) == ([], [])


@reads(r"It needs RANKS, and as played none is left except under it, so it is stuck for certain\.")
def then_stuck_but_under(it, card, ranks):
    it.needs(card, ranks)
    free, under = it.played.left_for(card)
    assert under and not free


@reads(r"The chance for CARD also falls, from N% to N%\.")
def also(it, card, other, better, played):
    assert played < better
    it.goes(it.played, other, played)
    it.goes(it.better, other, better)
