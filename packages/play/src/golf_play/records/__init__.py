"""The records: figures, the calendar, past games, and the file that carries them."""
