"""The game in a browser: its scripts, styles and documents."""
