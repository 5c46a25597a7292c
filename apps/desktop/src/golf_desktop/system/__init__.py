"""Where the window must know which system it is on, mostly to work round pyglet."""
