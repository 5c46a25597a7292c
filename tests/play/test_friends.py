"""Who sent what, and the leaderboards that come of it."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from golf_core import GolfError, Malformed, read_chat
from golf_play import commands
from golf_play.views import Field, Headline, Scorecard, Send
from support.games import best_moves, code_of, first_legal_moves
from support.golfers import (
    CLEAR,
    DAILY,
    HOLES,
    POOR,
    ROUND,
    SITE,
    TODAY,
    Clock,
    Golfer,
    action,
    again,
    block,
    chat,
    key_of,
    rows_of,
    sent,
)
from support.messages import ENCODINGS


def round_after(holes, nickname=""):
    return sent(ROUND, "/".join(HOLES[:holes]), nickname)


def accept(me, text):
    offer = me.read(text)
    return me.ask(offer.actions[0].does) and offer


def message_of(golfer, nickname, moves):
    friend = golfer(nickname)
    friend.daily(moves)
    return friend.message()


def board_message(me, course=DAILY, finishes="first"):
    return me.ask(commands.ShareLeaderboard(key_of(course), finishes)).message


def test_a_friends_result_is_remembered_and_leads_to_the_two_side_by_side(me):
    offer = accept(me, sent(2, best_moves(2), "민수"))
    assert (block(offer, Headline).text, offer.actions[0].label) == ("민수", "Play the same deal")
    me.restart()
    mine = me.deal(2, first_legal_moves(2)).position.strokes
    (standing,) = rows_of(me.ask(commands.ShowResult()))
    assert standing.title == f"민수 wins by {mine + 5} strokes"
    theirs = rows_of(me.ask(standing.does))[1]
    assert theirs.actions[0].does == commands.Watch(code_of(2, best_moves(2)))


def test_a_link_to_a_deal_that_i_have_begun_continues_mine(me):
    mine = me.deal(2, "dd")
    assert accept(me, sent(2, best_moves(2))).actions[0].label == "Continue my game"
    assert me.state == mine


def test_a_link_to_a_deal_that_i_have_finished_compares_at_once_and_offers_it_again(me):
    me.deal(2, first_legal_moves(2))
    offer = me.read(sent(2, best_moves(2)))
    assert me.ask(action(offer, "Compare with mine")).name == "comparison"
    assert me.ask(action(offer, "Play it again")).state.seq == 0


def test_an_invitation_with_no_move_in_it_makes_no_phantom_friend(me):
    assert len(accept(me, sent(1, "")).actions) == 1
    assert me.rows(1) == ()


def test_in_mid_round_no_hole_to_come_is_given_away(me):
    accept(me, round_after(9, "Al"))
    mine = me.play(f"{HOLES[0]}/{first_legal_moves(ROUND.hole(1))}").position.strokes
    (standing,) = rows_of(me.ask(commands.ShowResult()))
    assert standing.title == f"You lead Al by {6 - mine} after hole 2"
    comparison = me.ask(standing.does)
    assert [len(line.holes) for line in block(comparison, Scorecard).lines] == [2, 2]
    assert me.rows(ROUND)[0].actions[0].does.code == round_after(2)


@pytest.mark.parametrize("nickname", ["", "Al"])
def test_a_later_link_of_a_round_updates_their_score_and_an_earlier_one_does_not(me, nickname):
    for holes, strokes in ((1, "3"), (3, "7"), (2, "7"), (9, "37")):
        me.read(round_after(holes, nickname))
        assert [row[2] for row in me.board(ROUND)] == [strokes]


def test_a_retry_or_a_hint_wins_no_place_among_first_goes(golfer, me):
    retry, hints = POOR + again(POOR) + CLEAR, "h" + CLEAR
    me.read(*(message_of(golfer, *each) for each in (("Al", retry), ("Bo", hints), ("Cy", CLEAR))))
    assert me.board() == [("1", "Cy", "−1"), ("2", "Al", "11"), ("–", "Bo", "−1")]
    best = [(row.place, row.title, row.detail.split(" · ")[2]) for row in me.rows(finishes="best")]
    assert best == [("1", "Cy", "First go"), ("1", "Al", "Try 2"), ("1", "Bo", "1 hint")]


@pytest.mark.parametrize(("moves", "said"), [(CLEAR, "joint 1st of 3"), (POOR, "3rd of 3")])
def test_a_result_says_where_i_stand_among_friends(me, moves, said):
    me.read(sent(DAILY, CLEAR, "Al"), sent(DAILY, CLEAR, "Bo"), sent(DAILY, "h" + CLEAR, "Cy"))
    me.daily(moves)
    assert rows_of(me.ask(commands.ShowResult()))[0].title == f"You are {said}"


def test_a_share_carries_the_first_go_the_better_finish_and_the_streak(golfer, clock):
    me = golfer("Al")
    clock.pass_(days=-1)
    me.play(first_legal_moves(me.daily(day=clock.now.date()).course))
    clock.pass_(days=1)
    me.daily(POOR + again(POOR) + CLEAR)
    _, score, _, later, streak, link = me.message().splitlines()
    assert (score, streak) == ("11 strokes · 6 over par · First go", "2-day streak")
    assert later == "Cleared on try 2 (-1 stroke)"
    assert link.startswith(f"{SITE}/#g/{code_of(DAILY, POOR)}?id=")


@pytest.mark.slow
def test_a_share_says_when_the_caddie_was_beaten_and_the_caddie_takes_no_place(me):
    me.deal(2, best_moves(2))
    me.workers.finish()
    assert "Beat the caddie" in me.message()
    me.ask(commands.ShowLeaderboard(key_of(2)))
    me.workers.finish()
    (caddie,) = me.ask(commands.ShowLeaderboard(key_of(2))).blocks[-1].rows
    assert (caddie.tone, caddie.place) == ("caddie", "")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_signature_survives_the_mail(golfer, me, encoding):
    text = ENCODINGS[encoding](message_of(golfer, "버디", POOR + again(POOR) + CLEAR))
    me.ask(commands.Read(text if isinstance(text, bytes) else text.encode()))
    assert me.board() + me.board(finishes="best") == [("1", "버디", "11"), ("1", "버디", "−1")]


def test_my_own_message_is_not_my_rival_and_a_shared_board_lists_me_once(golfer, me):
    me.daily(POOR)
    al = golfer("Al")
    al.daily(CLEAR)
    al.read(chat(("My name in the chat", me.message())))
    offer = me.read(me.message())
    assert block(offer, Headline).text == "Your own result"
    me.read(board_message(al).text, sent(DAILY, POOR))
    assert me.board() == [("1", "Al", "−1"), ("2", "You", "11")]


def test_records_that_i_import_make_both_ids_mine(golfer):
    phone, desk = golfer("Al"), golfer("Al")
    phone.daily(POOR)
    desk.deal(2, best_moves(2))
    desk.read(phone.message(), desk.message())
    assert [row.tone for row in desk.rows()] == ["plain"]
    desk.exchange(phone)
    assert [row.tone for row in desk.rows() + phone.rows(2)] == ["me", "me"]


def test_two_friends_with_one_nickname_are_two(golfer, me):
    me.read(
        chat(("Kim", message_of(golfer, "Sam", POOR)), ("Lee", message_of(golfer, "Sam", CLEAR)))
    )
    assert me.board() == [("1", "Sam (Lee)", "−1"), ("2", "Sam (Kim)", "11")]


@pytest.mark.parametrize("nickname", ["", "Al"])
def test_a_forwarded_result_stays_its_players(golfer, me, nickname):
    own, forwarded = message_of(golfer, "", POOR), message_of(golfer, nickname, CLEAR)
    me.read(chat(("Cy", own), ("Cy", forwarded)))
    me.read(chat(("Al", forwarded)))
    assert [row[1:] for row in me.board()] == [("Al", "−1"), ("Friend", "11")]


def test_a_friends_older_messages_are_theirs_once_they_have_an_id(golfer, me):
    me.read(sent(2, best_moves(2), "Al"))
    me.ask(commands.NameFriend(me.friend("Al", 2), "Mum"))
    me.read(message_of(golfer, "Al", CLEAR))
    assert me.friend("Mum", 2) == me.friend("Mum")


def test_a_bare_code_is_one_row_with_the_same_game_under_a_name(me):
    for text in (sent(DAILY, POOR), sent(DAILY, POOR, "Al"), sent(DAILY, POOR)):
        offer = me.read(text)
    assert (me.board(), block(offer, Headline).text) == ([("1", "Al", "11")], "Al")


def test_a_friend_is_named_renamed_and_removed_on_every_leaderboard(me):
    me.read(sent(DAILY, POOR), sent(1, first_legal_moves(1), "Al"))
    me.ask(commands.NameFriend(me.friend("Friend"), " Al "))
    me.ask(commands.NameFriend(me.friend("Al"), "<b>Mum</b>"))
    assert [row.title for row in me.rows() + me.rows(1)] == ["<b>Mum</b>"] * 2
    assert "Mum" not in board_message(me).text
    me.ask(commands.DropFriend(me.friend("<b>Mum</b>")))
    assert rows_of(me.ask(commands.ShowFriends())) == ()


def test_a_friend_renamed_on_one_device_and_heard_from_on_another_is_one_friend(golfer):
    phone, desk = golfer(), golfer()
    phone.read(sent(2, best_moves(2), "Al"))
    phone.ask(commands.NameFriend(phone.friend("Al", 2), "Mum"))
    desk.read(sent(DAILY, CLEAR, "Al"))
    phone.exchange(desk)
    assert {row.title for me in (phone, desk) for row in me.rows() + me.rows(2)} == {"Mum"}


def test_a_removed_friend_stays_removed_until_i_open_a_message_of_theirs_alone(golfer):
    phone, desk = golfer(), golfer()
    group = sent(DAILY, CLEAR, "Al"), sent(DAILY, POOR, "Bo")
    phone.read(*group)
    phone.ask(commands.DropFriend(phone.friend("Al")))
    desk.read(group[0])
    phone.exchange(desk)
    phone.read(*group)
    assert phone.board() == desk.board() == [("1", "Bo", "11")]
    phone.read(group[0])
    assert len(phone.board()) == 2


def test_a_chat_gives_every_code_reports_the_damaged_and_keeps_no_talk(me):
    me.daily("du" + POOR)
    lines = {
        "민수": sent(DAILY, CLEAR),
        "지영": sent(DAILY, POOR, "Jiji"),
        "철수": sent(DAILY, POOR)[:-3],
        "나": me.message(),
    }
    sheet = me.read(*(f"[{name}] [오후 3:25] secret words {text}" for name, text in lines.items()))
    assert sheet.notice.startswith("Read 3 results. 1 code was damaged. 철수 · line 3")
    assert [row.title for row in rows_of(sheet)] == ["민수", "Jiji", "You"]
    assert "secret" not in me.export()
    with pytest.raises(GolfError) as refusal:
        me.read("nothing here")
    assert refusal.value.cause is Malformed.NO_CODE


def test_a_shared_board_names_no_sender_and_gives_the_same_places(golfer, me):
    messages = sent(DAILY, CLEAR), sent(DAILY, POOR, "Jiji"), message_of(golfer, "", "h" + CLEAR)
    me.read(chat(*zip(("+82 10-1234-5678", "Lee", "Park"), messages, strict=True)))
    text, stranger = board_message(me).text, golfer()
    assert not re.search("1234|Lee|Park", text)
    stranger.read(chat(("Me", text)))
    assert [row[::2] for row in stranger.board()] == [row[::2] for row in me.board()]


def test_the_first_share_asks_for_a_nickname_once(me):
    me.profile = replace(me.profile, nickname_asked=False)
    me.daily(POOR)
    question = me.ask(action(me.ask(commands.ShowResult()), "Share result"))
    signed = me.ask(replace(block(question, Field).submit.does, text=" Al "))
    assert signed.nickname == "Al" and signed.then.message.link.endswith("&by=Al")
    assert me.ask(action(question, "Share without a name")).nickname == ""
    me.profile = replace(me.profile, nickname_asked=True)
    assert isinstance(action(me.ask(commands.ShowResult()), "Share result"), Send)


@pytest.mark.parametrize("site", [SITE, None])
def test_every_message_survives_imessage_and_discord(golfer, site):
    me = golfer("가나다라마바사아자차카타파하👩‍💻")
    me.profile = replace(me.profile, site=site)
    me.round([hole[0] + "u" + "h" + hole for hole in HOLES])
    me.read(
        *(sent(DAILY, POOR, f"친구{n}") for n in range(40)), *(round_after(9, n) for n in "ABCDEF")
    )
    week = me.ask(commands.ShareWeek(TODAY)).message
    boards = [board_message(me), board_message(me, ROUND, "best")]
    for message in (me.report().message, week, *boards):
        assert len(message.text.encode("utf-16-le")) <= 2 * 2000
        assert not re.search("[0-9A-Za-z]{300}", message.link or "")
    assert read_chat(me.message()).codes[0].code == me.report().code
    for board in boards:
        assert board.note == f"One message carries the top {len(read_chat(board.text).codes)}."


def test_the_table_shows_the_score_to_beat_and_no_turn_that_i_have_not_finished(me):
    me.read(sent(DAILY, "h" + CLEAR, "Al"), sent(DAILY, POOR, "Bo"))
    me.daily()
    rival = me.player.stakes().rival
    assert (rival.to_beat, rival.at_draw) == ("To beat: Bo, 11 strokes", "")
    for draws in range(1, 5):
        me.play("d")
        played = len("".join(POOR.split("d")[:draws]))
        assert me.player.stakes().rival.at_draw == f"Bo had {35 - played} left at this draw"


def _messages():
    clock, messages = Clock(), []
    people = [("Sam", POOR + again(POOR) + CLEAR), ("Sam", "h" + POOR), ("", CLEAR), ("Al", POOR)]
    for seed, (nickname, moves) in enumerate(people, start=10):
        friend = Golfer(clock, nickname, seed)
        friend.daily(moves[: len(POOR)] if again(POOR) in moves else moves)
        messages.append((f"Sender {seed}", friend.message()))
        friend.play(moves[len(POOR) :] if again(POOR) in moves else "")
        messages.append((f"Sender {seed}", friend.message()))
    older = [("Cy", sent(DAILY, "du" + POOR)), ("Di", sent(DAILY, "hh" + CLEAR))]
    older += [("Ed", sent(DAILY, CLEAR, "Jo")), ("Flo", sent(DAILY, POOR, "Jo"))]
    older += [("Cy", older[1][1]), ("Cy", messages[0][1]), ("Al", sent(DAILY, "h" + CLEAR, "Al"))]
    return [chat(each) for each in dict.fromkeys(messages + older)]


MESSAGES = _messages()


def tables(messages):
    me = Golfer(Clock())
    for message in messages:
        me.read(message)
    return me.board(), me.board(finishes="best"), rows_of(me.ask(commands.ShowWeek()))


@given(st.permutations(MESSAGES + MESSAGES[:3]))
def test_messages_read_in_any_order_give_the_same_boards(messages):
    assert tables(messages) == TABLES


TABLES = tables(MESSAGES)
