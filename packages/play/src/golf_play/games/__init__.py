"""Opening, playing and continuing games, and their results."""
