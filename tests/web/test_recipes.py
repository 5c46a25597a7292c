"""The page deals the cards that the reference and the core do."""

import random
from datetime import date, timedelta

from golf_core import DECK, Board, Course, Rule, read_code, share_code
from golf_core.deals import MAX_DEAL, daily_candidates
from golf_solver import daily_course
from support.games import finish, game_of
from support.page_scripts import as_json, in_node
from support.reference import SAMPLES, rows

CHRISTMAS = date(2026, 12, 25)


def recipes(function, cases):
    return in_node("play/recipes.js", function, cases)


def courses_in(links):
    return recipes("({ courseInCode }, link) => courseInCode(link)", links)


def test_deals_are_the_references():
    wanted = rows("deals.tsv")
    numbers = [int(row["deal"]) for row in wanted]
    courses = recipes("({ dealCourse }, deal) => dealCourse(deal, 'wrap')", numbers)
    for row, course in zip(wanted, courses, strict=True):
        board = course["board"]
        found = (
            " / ".join(map(" ".join, board["columns"])),
            board["waste"],
            " ".join(board["stock"]),
        )
        assert found == (row["columns"], row["waste"], row["stock"])


def test_a_number_out_of_range_is_left_to_the_engine():
    courses = recipes("({ dealCourse }, deal) => dealCourse(deal, 'wrap')", [0, 1.5, MAX_DEAL + 1])
    assert courses == [None] * 3


def test_rounds_are_the_references():
    wanted = rows("rounds.tsv")
    nine = """({ holeOfRound }, round) =>
        [1, 2, 3, 4, 5, 6, 7, 8, 9].map((hole) => holeOfRound(round, hole).deal).join(" ")"""
    assert recipes(nine, [int(row["round"]) for row in wanted]) == [row["deals"] for row in wanted]


def test_dailies_are_the_references_and_the_solvers_for_years_ahead():
    chance = random.Random(20)
    ahead = [date(2026, 1, 1) + timedelta(chance.randrange(4018)) for _ in range(10)]
    wanted = {row["date"]: int(row["deal"]) for row in rows("daily.tsv")}
    wanted |= {str(day): daily_course(day).deal for day in [*ahead, date(2036, 12, 31)]}
    wanted |= dict.fromkeys(["2025-12-31", "2037-01-01", "2027-02-29", "2027-01-00", "garbage"])
    found = recipes("({ dailyCourse }, day) => dailyCourse(day)?.deal", list(wanted))
    assert dict(zip(wanted, found, strict=True)) == wanted


def test_a_link_gives_the_course_of_its_first_code():
    cards = random.Random(1).sample(DECK, len(DECK))
    courses = [
        daily_course(CHRISTMAS),
        Course.of_deal(MAX_DEAL, Rule.KING_STOP),
        Course.of_round(MAX_DEAL, Rule.WRAP),
        Course.of_board(Board.dealt_from(cards)),
    ]
    codes = [share_code(finish(game_of(course)).state) for course in courses]
    links = [f"{code[:20]}-{code[20:]}?id=abcdefghjk&by=Ann&{codes[0]}" for code in codes]
    assert courses_in(codes) == courses_in(links) == as_json(courses)


def test_the_first_releases_codes_are_read():
    lines = (SAMPLES / "codes-v1.jsonl").read_text(encoding="utf-8").splitlines()
    assert courses_in(lines) == as_json([read_code(line).state.course for line in lines])


def test_a_damaged_code_and_a_false_daily_are_left_to_the_engine():
    code = share_code(game_of(7).state)
    mistyped = [f"{code[:at]}{'AB'[code[at] == 'A']}{code[at + 1 :]}" for at in range(len(code))]
    other = next(n for n in daily_candidates(CHRISTMAS) if n != daily_course(CHRISTMAS).deal)
    false_daily = share_code(game_of(Course.of_daily(CHRISTMAS, other)).state)
    links = [*mistyped, code[:-1], "", "GOLF1-", false_daily]
    assert courses_in(links) == [None] * len(links)
