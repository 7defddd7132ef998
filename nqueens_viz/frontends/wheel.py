"""Turning scroll events into notches. A wheel sends whole ones; a trackpad, many small turns."""

PAUSE = 0.15  # least seconds between a trackpad's notches; twice this ends a stroke


class Wheel:
    def __init__(self) -> None:
        self._owed = 0.0  # the turns since the last notch
        self._turned_at = self._notched_at = -1.0
        self._is_stream = False

    def notch(self, turn: float, now: float) -> int:
        """Add a turn, and return 1 or -1 if it completes a notch, or else 0."""
        is_new_stroke = now - self._turned_at > 2 * PAUSE or turn * self._owed < 0
        if is_new_stroke:
            self._owed = 0
            self._is_stream = False
        self._owed += turn
        self._turned_at = now
        self._is_stream |= not float(turn).is_integer()
        if abs(self._owed) < 1 or (self._is_stream and now - self._notched_at < PAUSE):
            return 0
        direction = 1 if self._owed > 0 else -1
        self._owed = 0
        self._notched_at = now
        return direction
