"""The messages that a player sends. None shows a card or a move."""

from collections.abc import Sequence
from random import Random

from golf_core import BadInput, State, is_clear, read_code, share_code
from golf_core.formats.share_code import CodedGame
from golf_core.formats.signature import ID_LENGTH, ID_LETTERS, Signature
from golf_core.records import streak_of
from golf_play.caddie.phrases import tenths
from golf_play.commands import Finishes
from golf_play.context import Context
from golf_play.friends.people import Attempt, Entrant, entrants_on, own_entry, ranked
from golf_play.journal.facts import CourseKey, PlayerId
from golf_play.journal.games import GameRecord, coded
from golf_play.profile import Profile
from golf_play.trouble import Trouble
from golf_play.views import Message
from golf_play.wording import dotted, reach_note
from golf_text import Words
from golf_text.share import Signed, help_line, link_to, score_line, summary, title, way_in
from golf_text.story import story

# Discord takes no more, and counts an emoji as two.
LONGEST_MESSAGE = 2000


def new_id(chance: Random) -> str:
    return "".join(chance.choices(ID_LETTERS, k=ID_LENGTH))


def own_id(me: Context) -> str:
    """It is made when it is first needed."""
    if not me.journal.player:
        me.note(PlayerId(player=new_id(me.chance)))
    return me.journal.player


def game_state(me: Context, game: str) -> State:
    """A game as the records count it; or without `game`, the one in hand."""
    if not game:
        return me.in_hand.state
    record = me.journal.games.by_id.get(game)
    if not (record and record.playable):
        raise BadInput(Trouble.NO_SUCH_GAME)
    return coded(record.course, record.playable).game(game, record.first.began).state


def game_message(me: Context, state: State) -> Message:
    """The first go, and a later finish if that is better. With no finish, the game as it stands."""
    words, player, day = me.words, own_id(me), state.course.daily
    record = me.journal.games.by_id.get(state.start.id)
    if record and day:
        record = me.journal.games.daily(day)
    if not (record and record.playable):
        signed = Signed(share_code(state), me.profile.nickname, Signature(player))
        lines = [*summary(state, words, first_go=False), *story(state)]
        return message([title(state.course, words), *lines], [signed], me.profile)
    mine = own_entry(me, record)
    shown = mine.first or mine.best
    codes = [mine.signed(shown)]
    score = dotted(score_line(state.course, shown.strokes, words), help_text(shown, words))
    lines = [title(state.course, words), score, *story(read_code(shown.code).state)]
    if mine.best != shown:
        codes.append(mine.signed(mine.best)._replace(nickname=""))
        lines.append(_later(mine.best, words))
    streak = streak_of(me.journal.games.on_time, me.today) if day in me.journal.games.on_time else 0
    boasts = _caddie_words(me, record) if mine.first else []
    lines.append(dotted(*boasts, words("records.streak", count=streak) if streak > 1 else None))
    return message([line for line in lines if line], codes, me.profile)


def leaderboard_message(me: Context, course: CourseKey, finishes: Finishes) -> Message:
    """As many from the top as fit. Nobody is named but by the nickname that they gave."""
    own_id(me)
    words, entrants = me.words, ranked(entrants_on(me, course), finishes)
    lines = [dotted(title(course.course(), words), words(f"leaderboard.{finishes}"))]
    codes: list[Signed] = []
    sent = message(lines, codes, me.profile)
    for place, entrant in entrants:
        attempt = entrant.attempt(finishes) or entrant.best
        lines.append(_line(place, entrant, attempt, course, finishes, words))
        codes.append(entrant.signed(attempt))
        longer = message(lines, codes, me.profile)
        if length_of(longer.text) > LONGEST_MESSAGE:
            note = f"{words('leaderboard.fit', count=len(codes) - 1)} {sent.note}"
            return Message(sent.text, sent.link, note.strip())
        sent = longer
    return sent


def message(lines: Sequence[str], codes: Sequence[Signed], profile: Profile) -> Message:
    words, to = profile.words, profile.for_friends
    link = link_to(codes, to.server, to.site) if codes else None
    ending = way_in(codes, link, words) if codes else []
    return Message("\n".join([*lines, *ending]), link, reach_note(link, words))


def length_of(text: str) -> int:
    return len(text.encode("utf-16-le", errors="replace")) // 2


def help_text(attempt: Attempt, words: Words) -> str:
    """That it is a first go; or else which try it was, and the help taken."""
    later = words("score.try", number=attempt.tries) if attempt.tries > 1 else None
    if attempt.first_go:
        return words("score.first-go")
    taken = help_line(CodedGame.read(attempt.code), False, words)
    return dotted(later, taken) or (words("score.seen") if attempt.counts else "")


def _later(best: Attempt, words: Words) -> str:
    total = sum(best.strokes)
    strokes = words("score.strokes", count=total)
    if not best.tries:
        return words("share.bettered", strokes=strokes)
    return words(
        f"share.{'cleared' if is_clear(total) else 'scored'}-on", strokes=strokes, number=best.tries
    )


def _caddie_words(me: Context, record: GameRecord) -> list[str]:
    """Nothing, until the caddie has rated every hole."""
    firsts = [first for f in record.playable if (first := me.journal.stocks.first_go(f.cards))]
    ratings = [rating for first in firsts if (rating := me.journal.rating(first))]
    if len(ratings) < len(firsts):
        return []
    lost = tenths(sum(rating.lost for rating in ratings) / 100)
    said = [
        me.words("share.flawless") if float(lost) == 0 else me.words("share.cost", strokes=lost)
    ]
    caddies = [rating.caddie for rating in ratings if rating.caddie is not None]
    if len(caddies) == len(firsts) and sum(first.strokes for first in firsts) < sum(caddies):
        said.append(me.words("share.beat-caddie"))
    return said


def _line(
    place: int | None,
    entrant: Entrant,
    attempt: Attempt,
    course: CourseKey,
    finishes: Finishes,
    words: Words,
) -> str:
    name = entrant.nickname or words("leaderboard.nameless")
    score = words("score.strokes", count=sum(attempt.strokes))
    if not attempt.counts:
        score = score_line(course.course(), attempt.strokes, words)
    taken = None if finishes == "first" and attempt.first_go else help_text(attempt, words)
    return dotted(f"{f'{place}.' if place else '-'} {name}", score, taken)
