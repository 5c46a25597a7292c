"""Live games: events come in from a publisher, and views go out to spectators."""
