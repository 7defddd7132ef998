"""The window: its loop, its keys, its threads and its effects."""

from nqueens_viz.drawing.painting import sdl as sdl  # before anything here imports pygame
