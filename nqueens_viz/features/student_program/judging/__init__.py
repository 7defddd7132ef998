"""Judging a student's program by its result."""
