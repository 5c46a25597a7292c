"""Where a key lies on the keyboard, named by what an American one has there.

Windows needs none of this: it names digits by place, and letters too when they are not Latin.
"""

from arcade import key


def _row(first_code: int, characters: str) -> dict[int, int]:
    return {code: ord(character) for code, character in enumerate(characters, first_code)}


X11 = _row(10, "1234567890") | _row(24, "qwertyuiop") | _row(38, "asdfghjkl") | _row(52, "zxcvbnm")
MAC = (
    _row(0, "asdfhgzxcv")
    | _row(11, "bqweryt123465")
    | {25: key.KEY_9, 26: key.KEY_7, 28: key.KEY_8, 29: key.KEY_0, 31: key.O, 32: key.U}
    | {34: key.I, 35: key.P, 37: key.L, 38: key.J, 40: key.K, 45: key.N, 46: key.M}
)
