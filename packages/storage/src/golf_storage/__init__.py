"""What is kept on disk: games, records, settings and the files that players open and save."""
