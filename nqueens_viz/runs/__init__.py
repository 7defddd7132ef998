"""Runs: whole searches that can be read at any step, by the screen and by the commands."""
