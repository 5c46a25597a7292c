"""The facts about a player, how they are stored, and their folds."""
