"""A player at the range: which puzzle comes next, what they are told, and their own mistakes."""
