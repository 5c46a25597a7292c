"""The game's version. The build reads it from here, and a release's tag must match it."""

VERSION = "1.1.0"
