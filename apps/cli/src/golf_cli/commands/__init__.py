"""One module for each command. Each has a Click command named `command`."""
