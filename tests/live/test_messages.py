import unicodedata
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_core import GolfError, spectator_view
from golf_live import MAX_NICKNAME, messages
from golf_live.outbox import Outbox
from support.games import eight_under, game_of

ROUND = eight_under()
VIEW = spectator_view(ROUND.state)
EXAMPLES = [
    (messages.read_from_publisher, messages.Hello("0" * 64, "민지")),
    (messages.read_from_publisher, messages.Begin(1, 0)),
    (messages.read_from_publisher, messages.Events(ROUND.events[:60])),
    (messages.read_from_publisher, messages.Goodbye()),
    (messages.read_to_publisher, messages.Standing(1, True, 3, None)),
    (messages.read_from_spectator, messages.AskHistory(1, 50)),
    (messages.read_to_spectator, messages.ViewFrame(1, 2, VIEW)),
    (messages.read_to_spectator, messages.StatusFrame(messages.Player.AWAY, "", 0)),
    (messages.read_to_spectator, messages.HistoryFrame(1, 0, (VIEW,))),
]


def test_every_message_reads_back_as_itself():
    for read, message in EXAMPLES:
        assert read(msgspec.json.encode(message)) == message


@given(st.sampled_from(EXAMPLES), st.integers(0, 600), st.integers(0, 4), st.binary(max_size=4))
def test_a_damaged_message_raises_only_the_games_own_error(example, place, cut, junk):
    read, message = example
    text = msgspec.json.encode(message)
    place %= len(text)
    with suppress(GolfError):
        assert read(text[:place] + junk + text[place + cut :]).v == 1


@given(st.text(st.characters(exclude_categories=())))
def test_a_nickname_is_one_short_visible_line(typed):
    nickname = messages.plain_nickname(typed)
    assert len(nickname) <= MAX_NICKNAME and len(nickname.splitlines()) <= 1
    assert not {"Cc", "Cs"} & set(map(unicodedata.category, nickname))


def test_a_message_holds_at_most_a_hundred_events():
    with pytest.raises(GolfError, match="length <= 100"):
        messages.read_from_publisher(msgspec.json.encode(messages.Events(ROUND.events[:101])))


def test_a_hello_does_not_show_its_secret():
    assert "0000" not in repr(messages.Hello("0" * 64))


def test_a_new_connection_is_sent_the_whole_log_in_small_batches():
    outbox = Outbox(games=4)
    outbox.start_game(ROUND.events)
    for _ in range(2):
        begin, *batches = iter(outbox.take, None)
        assert begin == messages.Begin(5, ROUND.state.seq)
        assert sum((batch.events for batch in batches), ()) == ROUND.events
        assert max(len(msgspec.json.encode(batch)) for batch in batches) < 16384
        outbox.rewind()


def test_a_game_left_before_it_was_sent_is_skipped():
    outbox = Outbox(games=0)
    outbox.start_game(ROUND.events)
    outbox.start_game(log := game_of(1).events)
    assert list(iter(outbox.take, None)) == [messages.Begin(2, 0), messages.Events(log)]
