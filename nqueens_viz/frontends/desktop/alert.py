"""A message for someone who has no console to read it in."""

from contextlib import suppress

import pygame


def alert(text: str) -> None:
    with suppress(pygame.error):  # there may be no display either
        pygame.display.message_box("N-Queens", text, "error")
