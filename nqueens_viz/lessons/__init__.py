"""Lessons, which are lists of moments with words; and choosing homework."""
