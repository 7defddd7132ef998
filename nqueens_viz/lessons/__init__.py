"""Lesson files, and what a stop may hold."""
