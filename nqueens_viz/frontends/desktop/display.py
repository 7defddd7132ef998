"""Opening the window, at a size that suits the desktop."""

import os

import pygame

from nqueens_viz.language.catalogue import BadInput

INVISIBLE_DRIVERS = ("offscreen", "dummy")
LEAST_WIDTH, LEAST_HEIGHT = 800, 600
USUAL_WIDTH, USUAL_HEIGHT = 1600, 900
TALL_SHARE = 0.7  # of a desktop's height, where that is more than the usual
TITLE_BAR, BARS = 34, 84  # heights; BARS includes a task bar too

Size = tuple[int, int]


NEW_SURFACE = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED)


def open_window(size: Size | None) -> pygame.Window:
    """Open the window. On Windows, SDL gives the desktop in pixels but sizes windows in points."""
    _start_display()
    window = pygame.Window("", size or (400, 300), resizable=True, allow_high_dpi=True, hidden=True)
    is_windows = pygame.display.get_driver() == "windows"
    density = window.get_surface().width / window.size[0] if is_windows else 1
    across, down = (side / density for side in pygame.display.get_desktop_sizes()[0])
    (width, height), least = sizes_for((across, down))
    window.minimum_size = least
    if not size:
        window.size = width, height
        window.position = int((across - width) / 2), int((down - height - BARS) / 2) + TITLE_BAR
    window.show()
    return window


def _start_display() -> None:
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
    try:
        pygame.display.init()
    except pygame.error:
        raise BadInput("mend.no_display") from None
    if pygame.display.get_driver() in INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput("mend.no_display")


def sizes_for(desktop: tuple[float, float]) -> tuple[Size, Size]:
    """Return the window's initial and minimum sizes.
    All are in points, and both fit the desktop.
    """
    across, down = desktop
    growth = max(1, TALL_SHARE * down / USUAL_HEIGHT)
    width = min(round(USUAL_WIDTH * growth), int(across))
    height = min(round(USUAL_HEIGHT * growth), int(down) - BARS)
    return (width, height), (min(LEAST_WIDTH, width), min(LEAST_HEIGHT, height))


def move_to_display(window: pygame.Window, display: int) -> None:
    centred = pygame.WINDOWPOS_CENTERED | display  # as SDL encodes a display in a position
    window.position = centred, centred


class WindowPlace:
    """Keeps the main window full screen or not, and on the display that the state asks for."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._now: tuple[bool, int | None] = False, None
        self._home: tuple[int, int] | None = None  # where it was before it went to a display

    def follow(self, is_fullscreen: bool, display: int | None) -> bool:
        """Move the window if it must move, and return whether it did."""
        if (is_fullscreen, display) == self._now:
            return False
        window = self._window
        if self._now[0]:
            window.set_windowed()
        if display is not None:
            self._home = self._home or window.position
            window.restore()  # a maximized window cannot be moved
            move_to_display(window, display)
        elif self._home:
            window.position = self._home
            if pygame.display.get_num_displays() == 1:  # its home may have been unplugged
                move_to_display(window, 0)
            self._home = None
        if is_fullscreen:
            window.set_fullscreen(desktop=True)
        self._now = is_fullscreen, display
        return True
