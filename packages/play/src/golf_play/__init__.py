"""What a player does, for every front end."""
