"""What is shown once something has been opened. Nothing here tells a card or a move."""

from msgspec.structs import replace

from golf_core import daily_is_practice, read_code, share_code
from golf_play import commands
from golf_play.blocks import marked, scorecard
from golf_play.context import Context
from golf_play.friends.comparison import watchable
from golf_play.friends.inbox import Delivery, is_invitation, keep_results
from golf_play.friends.leaderboard import leaderboard
from golf_play.friends.messages import help_text
from golf_play.friends.people import Attempt, Entrant, entrants_on
from golf_play.friends.sheets import show_friends
from golf_play.journal.facts import CourseKey, Who
from golf_play.puzzles import numbered_puzzle
from golf_play.sittings.links import number_in
from golf_play.sittings.posing import pose
from golf_play.views import Action, Block, Go, Headline, Note, Sheet, ShowPuzzle
from golf_play.wording import course_title, dotted, with_minus
from golf_text.share import score_line


async def read(me: Context, command: commands.Read) -> Sheet | ShowPuzzle:
    if number := number_in(command.content):
        return pose(me, commands.Pose(numbered_puzzle(int(number)).rule, puzzle=number))
    words, delivery = me.words, await keep_results(me, command)
    if delivery.is_records_file:
        take = Action(words("transfer.import"), Go("import"), "open", "primary")
        return Sheet("import", words("records.title"), (Note(words("transfer.offer")),), (take,))
    last = delivery.results[-1]
    sent, who_sent = set[tuple[CourseKey, Who]](), me.journal.friends.who_sent
    await me.in_turns(
        lambda some: sent.update((each.course, who_sent(each)) for each in some), delivery.results
    )
    if len(sent) == 1:
        first = delivery.results[0]
        who = None if is_invitation(first) else me.journal.friends.who_sent(first)
        sheet = show_offer(me, commands.ShowOffer(first.code, who))
    elif all(course == last.course for course, _ in sent):
        sheet = leaderboard(me, commands.ShowLeaderboard(last.course), [])
    else:
        sheet = show_friends(me, commands.ShowFriends())
    return replace(sheet, notice=_notice(me, delivery, len(sent)))


def show_offer(me: Context, command: commands.ShowOffer) -> Sheet:
    words, state = me.words, read_code(command.code).state
    course, key, code = state.course, CourseKey.of(state.course), share_code(state)
    entrants = entrants_on(me, key)
    mine = next((each for each in entrants if not each.friend), None)
    sender = _sender(me, command, code, entrants)
    played = len(mine.best.strokes) if mine else 0
    strokes = tuple(hole.position.strokes for hole in state.holes if hole.finished)
    attempt = Attempt(code, strokes, False, practice=state.start.practice)
    has_moves = bool(state.holes[0].moves)
    blocks: list[Block] = [Headline(words("offer.invitation"))]
    if has_moves:
        blocks = _their_result(me, key, sender, attempt, is_mine=mine is not None and not sender)
    actions = [_way_in(me, key, code, played, sender)]
    if played == key.hole_count and not key.daily:
        actions.append(Action(words("report.play-again"), commands.SameAs(code, True), "restart"))
    if has_moves:
        actions.append(
            Action(words("action.watch-replay"), commands.Watch(watchable(attempt, played)), "eye")
        )
    if key.daily and daily_is_practice(key.daily, me.today):
        blocks.append(Note(words("offer.too-early"), "muted"))
    elif has_moves and not played:
        blocks += Note(words("watch.challenge")), Note(words("spoiler.replay"), "muted")
    title = course_title(course, words, live=me.profile.live)
    return Sheet("offer", title, tuple(blocks), tuple(actions), command)


def _sender(
    me: Context, command: commands.ShowOffer, code: str, entrants: list[Entrant]
) -> Entrant | None:
    """A bare code may have come with a name before."""
    key = me.journal.friends.friend(command.who).key if command.who else None
    friends = [each for each in entrants if each.friend]
    named = (each for each in friends if each.friend and each.friend.key == key)
    same = (each for each in friends if code in (each.best.code, each.first and each.first.code))
    return next(named, None) or next(same, None)


def _their_result(
    me: Context, course: CourseKey, sender: Entrant | None, attempt: Attempt, *, is_mine: bool
) -> list[Block]:
    words = me.words
    if sender:
        attempt = next(
            (a for a in (sender.first, sender.best) if a and a.code == attempt.code), attempt
        )
    name = words("offer.mine") if is_mine else (sender and sender.name) or words("figure.friend")
    about = dotted(
        with_minus(score_line(course.course(), attempt.strokes, words)), help_text(attempt, words)
    )
    score = marked(attempt.strokes, course.rule) if attempt.strokes else None
    card = (
        [scorecard(course.rule, words, (name, attempt.strokes))] if course.round and score else []
    )
    return [Headline(name, about, score), *card]


def _way_in(
    me: Context, course: CourseKey, code: str, played: int, sender: Entrant | None
) -> Action:
    words = me.words
    label, does = (
        "action.play-same-round" if course.round else "action.play-same",
        commands.SameAs(code),
    )
    if played == course.hole_count:
        if sender and sender.friend:
            compare = commands.ShowComparison(course, sender.friend.who)
            return Action(words("inbox.compare"), compare, "trophy", "primary")
        result = commands.ShowResult(me.journal.games.on(course)[0].id)
        return Action(words("inbox.my-result"), result, "flag", "primary")
    if played or any(brief.course == course and brief.moved for brief in me.store.unfinished()):
        label = "inbox.continue"
    return Action(words(label), does, "flag", "primary")


def _notice(me: Context, delivery: Delivery, count: int) -> str:
    words, damaged = me.words, delivery.damaged
    parts = [words("inbox.results", count=count)] if count > 1 or damaged else []
    if damaged:
        cause = dotted(damaged[0].sender, words.error(damaged[0].error))
        parts += [words("inbox.damaged", count=len(damaged)), cause]
    return " ".join(parts)
