"""Exercises, homework, the task file, hand-in codes and marks."""
