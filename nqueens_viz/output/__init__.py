"""Shapes become a window, a page or a file. The only package that imports pygame."""
