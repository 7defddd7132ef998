"""The window: its loop, its keys, its threads and its errands."""

from nqueens_viz.output import sdl as sdl  # before anything here imports pygame
