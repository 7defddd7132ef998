"""Painting shapes to pixels, with pygame."""
