"""A replay and its review, ready to draw: the steps, their pacing, and what is said of each."""

from golf_play.replay.caddies_commentary import caddies_commentary
from golf_play.replay.commentary import Commentary, Label, Mark, Moment, Sign
from golf_play.replay.hindsight import hindsight
from golf_play.replay.lines import Line, Whose, line_of
from golf_play.replay.playback import Playback
from golf_play.replay.retry import Retry
from golf_play.replay.steps import Replay, replay_of
from golf_play.replay.studies import studies_of
from golf_play.replay.study import Lens, Study

__all__ = [
    "Commentary",
    "Label",
    "Lens",
    "Line",
    "Mark",
    "Moment",
    "Playback",
    "Replay",
    "Retry",
    "Sign",
    "Study",
    "Whose",
    "caddies_commentary",
    "hindsight",
    "line_of",
    "replay_of",
    "studies_of",
]
