"""The server: pages, live games and browser play, on one port."""
