"""A replay's steps and its pacing."""

from golf_play.replay.playback import Playback
from golf_play.replay.steps import Replay, replay_of

__all__ = ["Playback", "Replay", "replay_of"]
