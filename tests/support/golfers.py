"""A `Player` for tests of what it decides: a clock that can be moved, and a caddie that waits."""

from datetime import UTC, date, datetime, timedelta
from random import Random

from golf_core import Course, Rule, play_moves, signed_code
from golf_play import NewDaily, NewDeal, Player, Profile, SameAs, commands
from golf_play.jobs import Lane
from golf_play.journal.facts import CourseKey
from golf_play.journal.store import MemoryStore
from golf_play.records.progress import progress
from golf_play.views import Badges, Rows
from golf_solver import daily_course
from support.games import best_moves, code_of, eight_under, first_legal_moves, moves_of

SITE = "https://golf.example/play"
TODAY = date(2026, 12, 25)  # a Friday
DAILY = daily_course(TODAY)
CLEAR, POOR = best_moves(DAILY), first_legal_moves(DAILY)  # −1 and 11 strokes
ROUND, HOLES = Course.of_round(2), moves_of(eight_under()).split("/")


class Clock:
    def __init__(self):
        self.now = datetime.combine(TODAY, datetime.min.time(), UTC) + timedelta(hours=12)

    def __call__(self):
        self.now += timedelta(milliseconds=20)
        return self.now

    def pass_(self, **span):
        self.now += timedelta(**span)


class HeldBack:
    """Workers that do the jobs of these lanes only when the test says so."""

    def __init__(self, *lanes, works_ahead=False):
        self._lanes, self.works_ahead, self.held, self.started = lanes, works_ahead, [], []

    def start(self, job, done):
        self.started.append(job)
        if job.lane in self._lanes:
            self.held.append((job, done))
        else:
            done(job.outcome())

    def soon(self, go_on):
        go_on()

    def finish(self, jobs=1000):
        for _ in range(jobs):
            if self.held:
                job, done = self.held.pop(0)
                done(job.outcome())


class Golfer:
    def __init__(self, clock, nickname="", seed=0, store=None):
        self.clock, self.store, self._chance = clock, store or MemoryStore(), Random(seed)
        self.profile = Profile(nickname=nickname, site=SITE, nickname_asked=True)
        self.restart()

    def restart(self):
        self.workers = HeldBack(Lane.CADDIE)
        self.player = Player(
            self.store,
            lambda: self.profile,
            now=self.clock,
            stopwatch=lambda: 0.0,
            chance=self._chance,
            workers=self.workers,
        )

    @property
    def state(self):
        return self.player.game.state

    def ask(self, command):
        """The answer, or the view that stands while the caddie thinks."""

        def refuse(error):
            raise error

        heard = []
        self.player.ask(command, heard.append, refuse, heard.append)
        return heard[-1]

    def play(self, moves):
        play_moves(self.player.game, moves)
        return self.state

    def daily(self, moves="", day=TODAY):
        self.ask(NewDaily(day))
        return self.play(moves)

    def deal(self, number, moves="", rule=Rule.STANDARD):
        self.ask(NewDeal(rule, number))
        return self.play(moves)

    def round(self, holes):
        self.ask(SameAs(code_of(ROUND, "")))
        return self.play("/".join(holes))

    def read(self, *messages):
        return self.ask(commands.Read("\n".join(messages).encode()))

    def report(self):
        return self.player.report(self.state)

    def message(self):
        return self.report().message.text

    def badges(self):
        return {
            each.kind: each.text for each in block(self.ask(commands.ShowResult()), Badges).badges
        }

    def progress(self):
        return progress(self.player.context.journal, self.clock.now.date())

    def standard(self):
        return self.progress().records.rules[Rule.STANDARD]

    def continuations(self):
        return self.ask(commands.ShowStart()).continuations

    def rows(self, course=DAILY, finishes="first"):
        return rows_of(self.ask(commands.ShowLeaderboard(key_of(course), finishes)))

    def board(self, course=DAILY, finishes="first"):
        return [(row.place, row.title, row.score.text) for row in self.rows(course, finishes)]

    def friend(self, name, course=DAILY):
        (row,) = (row for row in self.rows(course, "best") if row.title == name)
        return row.actions[-1].does.who

    def export(self):
        return self.ask(commands.ExportRecords()).text

    def import_(self, text):
        return self.ask(commands.ImportRecords(text.encode()))

    def exchange(self, other):
        self.import_(other.export())
        other.import_(self.export())


def key_of(course):
    return CourseKey.of(Course.of_deal(course) if isinstance(course, int) else course)


def block(sheet, kind):
    return next((each for each in sheet.blocks if isinstance(each, kind)), None)


def rows_of(sheet):
    rows = block(sheet, Rows)
    return rows.rows if rows else ()


def action(sheet, label):
    (found,) = (each.does for each in sheet.actions if each.label == label)
    return found


def sent(course, moves, nickname=""):
    """A message of the last release, which has no id."""
    return signed_code(code_of(course, moves), nickname)


def chat(*messages):
    return "\n".join(f"25/12/2026, 15:25 - {sender}: {text}" for sender, text in messages)


def again(moves):
    """Takes these moves back."""
    return "u" * len(moves)
