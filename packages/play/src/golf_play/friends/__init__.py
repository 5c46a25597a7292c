"""Messages, and the leaderboards and weeks that come of them."""
