"""pygame's key events, as the names in the key table."""

import pygame

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
_BY_PLACE = {
    **{
        getattr(pygame, f"KSCAN_{key.upper()}"): key
        for key in "abcdefghijklmnopqrstuvwxyz0123456789"
    },
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_SIGNS = set("+-=.[]/?")
_SAME_AS = {"=": "+", "shift+/": "?"}


def key_name(event: pygame.Event) -> str:
    name = _NAMED.get(event.key) or pygame.key.name(event.key)
    place = _BY_PLACE.get(event.scancode, "")
    # A Russian layout has other letters. A French one has signs where the digits and "." are.
    is_ours = name.isascii() and (name[:1].isalnum() or name in _SIGNS)
    is_shifted_digit = place.isdigit() and event.mod & pygame.KMOD_SHIFT
    if place and (is_shifted_digit or not is_ours):
        name = place
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return "ctrl+" + _SAME_AS.get(name, name)
    if event.mod & pygame.KMOD_ALT:  # the desktop's own keys, such as Alt+Tab
        return ""
    if event.mod & pygame.KMOD_SHIFT and (name[:1].isalpha() or name == "/"):
        name = f"shift+{name}"
    return _SAME_AS.get(name, name)
