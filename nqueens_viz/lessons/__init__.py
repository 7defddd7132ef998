"""Lesson files, and what a slide may hold."""
