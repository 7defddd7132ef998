"""Shapes become a window or a file. The only package that imports pygame."""
