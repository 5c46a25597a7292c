"""One module to a screen."""
