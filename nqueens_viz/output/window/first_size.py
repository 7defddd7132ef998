"""How large the window opens."""

SMALLEST, USUAL = (800, 600), (1600, 900)
TITLE_BAR, BARS = 34, 84  # the second has a task bar too

Size = tuple[int, int]


def sizes_for(desktop: tuple[float, float]) -> tuple[Size, Size]:
    """The first size and the least. All are in points, and both fit the desktop."""
    room = int(desktop[0]), int(desktop[1]) - BARS
    share = max(1, 0.7 * desktop[1] / USUAL[1])
    first = min(round(USUAL[0] * share), room[0]), min(round(USUAL[1] * share), room[1])
    return first, (min(SMALLEST[0], first[0]), min(SMALLEST[1], first[1]))
