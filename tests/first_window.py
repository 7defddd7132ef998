"""python -m tests.first_window [DENSITY]: the first window and its controls fit this desktop."""

import sys

import pygame

from nqueens_viz.frontends.desktop.display import INVISIBLE_DRIVERS
from nqueens_viz.frontends.desktop.loop import Window
from tests.driver import App, text_faults

if __name__ == "__main__":
    window = Window(App().state)
    window.frame(pygame.event.get(), 0)
    desktop, pixels = pygame.display.get_desktop_sizes()[0], window.window.get_surface().size
    density, least = pixels[0] / window.window.size[0], window.window.minimum_size
    if pygame.display.get_driver() != "windows":  # only there is the desktop given in pixels
        desktop = tuple(round(side * density) for side in desktop)
    corner = [round(each * density) for each in window.window.position]
    print(f"desktop {desktop}, window {pixels} at {corner}, density {density}")
    assert pygame.display.get_driver() not in INVISIBLE_DRIVERS
    assert all(abs(density - float(wanted)) < 0.01 for wanted in sys.argv[1:])
    assert pygame.Rect((0, 0), desktop).contains(corner, pixels) and pixels[1] > 0.7 * desktop[1]
    assert all(side * density <= space for side, space in zip(least, desktop, strict=True))
    assert text_faults(window.controller.canvas, window.controller.box) == []
    window.close()
