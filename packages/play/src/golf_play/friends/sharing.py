"""Sharing, and the question of a nickname that comes before the first share."""

from msgspec.structs import replace

from golf_core import MAX_NAME, clean_name
from golf_play import commands
from golf_play.commands import Sharing
from golf_play.context import Context
from golf_play.friends.messages import game_message, game_state, leaderboard_message
from golf_play.friends.weeks import week_message
from golf_play.views import Action, Field, Message, Note, Remember, Send, Sheet


def share_action(me: Context, label: str, command: Sharing, ready: Message | None = None) -> Action:
    """It holds the message, since a browser shares only in the moment of the press."""
    does = command if _must_ask(me) else Send(ready or _message(me, command))
    return Action(label, does, "share", "plain" if ready else "primary")


def share(me: Context, command: Sharing) -> Send | Sheet:
    if not _must_ask(me):
        return Send(_message(me, command))
    words, sign = me.words, commands.SignAs(command)
    submit = Action(words("nickname.share"), sign, "share", "primary")
    blocks = (
        Note(words("nickname.about"), "muted"),
        Field(words("live.nickname"), "", MAX_NAME, submit),
    )
    skip = Action(words("nickname.skip"), sign, style="quiet")
    return Sheet("nickname", words("nickname.title"), blocks, (skip,))


def sign_as(me: Context, command: commands.SignAs) -> Remember:
    profile = replace(me.profile, nickname=clean_name(command.text))
    signed = me.with_profile(profile)
    return Remember(Send(_message(signed, command.then)), nickname=profile.nickname)


def _must_ask(me: Context) -> bool:
    return not (me.profile.nickname or me.profile.nickname_asked)


def _message(me: Context, command: Sharing) -> Message:
    match command:
        case commands.ShareGame():
            return game_message(me, game_state(me, command.game))
        case commands.ShareLeaderboard():
            return leaderboard_message(me, command.course, command.finishes)
        case commands.ShareWeek():
            return week_message(me, command.day, command.finishes)
