"""pygame, set up and checked. Whatever needs it outside the window takes it from here."""

import os

from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.launching import pip_line

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")  # a projector is a second screen
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # or the click that gives focus is lost

OLDEST_PYGAME = (2, 5, 8)


def _check_pygame() -> None:
    try:
        import pygame
    except ImportError as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "pygame":
            raise
        is_right = False  # pygame and pygame-ce, installed over each other
    else:
        is_right = getattr(pygame, "IS_CE", False) and tuple(pygame.version.vernum) >= OLDEST_PYGAME
    if not is_right:
        remove = pip_line("uninstall", "-y", "pygame", "pygame-ce")
        add = pip_line("install", "pygame-ce")
        raise BadInput("mend.pygame", remove=remove, add=add)


_check_pygame()

import pygame as pygame  # noqa: E402
