"""The picture of the cards. It is fed a position and animates the difference."""
