"""Friends' results and leaderboards: the same through the store and through a session."""

from datetime import date

import pytest

from golf_core import Course, read_chat, read_code, signed_code
from golf_play.leaderboard import HOLES_IN_A_LINK
from golf_solver import daily_course
from support.front_ends import SITE, Refused
from support.games import best_moves, code_of, eight_under, first_legal_moves, moves_of

TODAY = date(2026, 12, 25)
DAILY = daily_course(TODAY)
CLEAR, POOR = best_moves(DAILY), first_legal_moves(DAILY)
ROUND, HOLES = Course.of_round(2), moves_of(eight_under()).split("/")


def sent(course, moves, name=""):
    return signed_code(code_of(course, moves), name)


def round_after(holes):
    return sent(ROUND, "/".join(HOLES[:holes]))


def rows(player, course=DAILY):
    return player.ask("leaderboard", code=code_of(course, ""))["rows"]


def table(player, course=DAILY):
    return [(row["place"], row["name"], row["strokes"]) for row in rows(player, course)]


def accept(player, text):
    offer = player.ask("receive", text)["offer"]
    player.grant(offer["wish"])
    return offer


def test_a_friends_result_is_remembered_through_a_restart_and_leads_to_their_replay(me):
    offer = accept(me, sent(2, best_moves(2), "민수"))
    assert (offer["name"], offer["label"], offer["spoils"]) == ("민수", "Play the same deal", True)
    id = me.play("d").start.id
    me.restart()
    me.take_up(id)
    mine = me.play("u" + first_legal_moves(2)).position.strokes
    comparison = me.ask("report")["comparison"]
    assert comparison["verdict"] == f"민수 wins by {mine + 5} strokes"
    assert comparison["code"] == code_of(2, best_moves(2))


def test_a_link_to_a_deal_that_i_have_begun_continues_mine(me):
    me.open("new-deal", rule="standard", number=2)
    mine = me.play("dd")
    assert accept(me, sent(2, best_moves(2)))["label"] == "Continue my game"
    assert me.state == mine


def test_a_link_to_a_deal_that_i_have_finished_compares_at_once_and_offers_it_again(me):
    me.open("new-deal", rule="standard", number=2)
    mine = me.play(first_legal_moves(2))
    offer = accept(me, sent(2, best_moves(2)))
    assert (offer["label"], offer["spoils"], me.state) == ("Compare with mine", False, mine)
    report = me.ask("report")
    assert report["comparison"]["lead"] < 0
    assert me.grant(offer["again"]).seq == me.grant(report["again"]["wish"]).seq == 0


def test_an_invitation_with_no_move_in_it_makes_no_phantom_friend(me):
    assert accept(me, sent(1, ""))["lines"] == []
    me.play(first_legal_moves(1))
    assert me.ask("report")["comparison"] is None


def test_in_mid_round_both_totals_show_and_no_hole_to_come_is_given_away(me):
    accept(me, round_after(9))
    second = first_legal_moves(ROUND.hole(1))
    mine = me.play(f"{HOLES[0]}/{second}").position.strokes
    comparison = me.ask("report")["comparison"]
    assert comparison["totals"] == f"After 2 holes: you {3 + mine}, Your friend 9"
    assert comparison["verdict"] == f"You take this hole by {6 - mine} strokes"
    assert comparison["code"] == rows(me, ROUND)[0]["code"] == round_after(2)


def test_a_later_link_of_a_round_updates_their_score_and_an_earlier_one_does_not(me):
    for holes, strokes in ((1, 3), (3, 7), (2, 7), (9, 37)):
        me.ask("receive", round_after(holes))
        assert [row["strokes"] for row in rows(me, ROUND)] == [strokes]


def test_a_leaderboard_has_ties_and_unaided_marks_and_spoils_nothing_before_i_play(me):
    me.ask("receive", f"{sent(DAILY, POOR, 'Cy')} {sent(DAILY, 'h' + CLEAR, 'Al')}")
    me.ask("receive", f"{sent(DAILY, CLEAR, 'Bo')}\n{sent(DAILY, 'dd', 'Di')}")
    board = rows(me)
    assert [(row["place"], row["name"], row["unaided"]) for row in board] == [
        (1, "Bo", True),
        (1, "Al", False),
        (3, "Cy", True),
        (None, "Di", False),
    ]
    assert [row["code"] for row in board] == [None] * 4
    me.open("new-daily", day=TODAY)
    me.play("du" + POOR)
    assert table(me)[3] == (3, "You", 11)
    assert rows(me)[0]["code"] == code_of(DAILY, CLEAR)


def test_the_same_result_twice_is_one_row_and_a_later_one_from_that_name_replaces_it(me):
    for text in (sent(DAILY, POOR), sent(DAILY, POOR, "Al"), sent(DAILY, POOR)):
        me.ask("receive", text)
    assert table(me) == [(1, "Al", 11)]
    me.ask("receive", sent(DAILY, CLEAR, "Al"))
    assert [row["mark"] for row in rows(me)] == ["filled-double-circle"]


def test_a_friend_is_named_renamed_and_removed_on_every_leaderboard(me):
    me.ask("receive", f"{sent(DAILY, POOR)} {sent(1, first_legal_moves(1), 'Al')}")
    me.ask("rename-friend", key=rows(me)[0]["key"], name=" Al ")
    me.ask("rename-friend", key=rows(me)[0]["key"], name="<b>Mum</b>")
    me.ask("receive", sent(DAILY, POOR, "Al"))
    assert [row["name"] for row in rows(me) + rows(me, 1)] == ["<b>Mum</b>"] * 2
    assert "Mum" not in me.ask("leaderboard", code=code_of(DAILY, ""))["message"]["text"]
    me.ask("remove-friend", key=rows(me)[0]["key"])
    assert me.ask("leaderboards") == []


def test_a_chat_gives_every_code_by_nickname_or_sender_and_reports_the_damaged(me):
    me.open("new-daily", day=TODAY)
    me.play("du" + POOR)
    lines = {
        "민수": sent(DAILY, CLEAR),
        "지영": sent(DAILY, POOR, "Jiji"),
        "철수": sent(DAILY, POOR)[:-3],
        "나": me.ask("report")["message"]["text"],
    }
    chat = "\n".join(f"[{name}] [오후 3:25] secret words {text}" for name, text in lines.items())
    received = me.ask("receive", chat)
    assert received["text"] == "Read 3 results. 1 code was damaged."
    assert received["damaged"][0].startswith("철수 · line 3")
    assert [row["name"] for row in rows(me)] == ["민수", "Jiji", "You"]
    assert "secret" not in me.desktop.ask("export-records") + me.browser.ask("export-records")
    with pytest.raises(Refused, match="no_code"):
        me.ask("receive", "nothing here")


def test_three_who_exchange_messages_see_one_leaderboard_and_a_fourth_gets_it_by_link(new_player):
    players = {name: new_player(name) for name in ("Al", "보라", "Cy 👩‍💻")}
    chat = []
    for player, moves in zip(players.values(), (POOR, CLEAR, "h" + CLEAR), strict=True):
        player.open("new-daily", day=TODAY)
        player.play(moves)
        chat.append(player.ask("report")["message"]["text"])
    for player in players.values():
        player.ask("receive", "\n".join(chat))
    link = players["Al"].ask("leaderboard", code=code_of(DAILY, ""))["message"]["link"]
    assert link.startswith(f"{SITE}/#g/GOLF1-")
    everybody = [*players.values(), new_player()]
    for player in everybody:
        player.ask("receive", link)
    assert [name for _, name, _ in table(everybody[-1])] == ["보라", "Cy 👩‍💻", "Al"]
    assert all(table(player) == table(everybody[-1]) for player in everybody)


def test_a_leaderboards_link_says_when_not_everybody_fits(me):
    me.ask("receive", " ".join(sent(DAILY, POOR, f"친구{n}") for n in range(HOLES_IN_A_LINK + 1)))
    message = me.ask("leaderboard", code=code_of(DAILY, ""))["message"]
    assert message["note"] == f"One message carries the top {HOLES_IN_A_LINK}."
    assert len(read_chat(message["link"]).codes) == HOLES_IN_A_LINK
    assert len(message["link"]) < 4000


def test_the_week_adds_up_the_last_seven_dailies(me):
    courses = [daily_course(date(2026, 12, day)) for day in (18, 19, 25)]
    codes = [sent(course, first_legal_moves(course), "Al") for course in courses]
    me.ask("receive", " ".join([*codes, sent(DAILY, CLEAR, "Bo"), sent(DAILY, "h" + POOR)]))
    me.open("new-daily", day=TODAY)
    me.play("du" + POOR)
    week = me.ask("week")
    total = sum(read_code(code).state.position.strokes for code in codes[1:])
    assert {row["name"]: row["strokes"] for row in week["rows"]} == {
        "Al": total,
        "Bo": 9,
        "You": 21,
    }
    assert [row["place"] for row in week["rows"]] == [1, 2, 3]
    assert (week["days"][0], week["missed"]) == ("2026-12-19", [10, *[None] * 5, 10])


def test_an_offer_has_their_scorecard_and_the_name_that_its_code_came_with_before(me):
    me.ask("receive", sent(ROUND, "/".join(HOLES[:2]), "민수"))
    offer = me.ask("receive", round_after(2))["offer"]
    assert (offer["name"], offer["holes"]) == ("민수", [[3, "double-circle"], [6, "square"]])
