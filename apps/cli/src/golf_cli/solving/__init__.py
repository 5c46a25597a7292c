"""The parts of `golf solve`: its targets, its workers and its output."""
