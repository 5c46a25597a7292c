"""The `golf` command: the one place that puts the packages and apps together."""
