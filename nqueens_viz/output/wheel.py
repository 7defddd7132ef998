"""A wheel sends whole notches. A trackpad sends a stream of small turns, which add up to some."""

PAUSE = 0.15  # seconds between two notches of a trackpad, and that end one of its strokes


class Wheel:
    def __init__(self) -> None:
        self._owed, self._turned_at, self._notched_at, self._is_stream = 0.0, -1.0, -1.0, False

    def notch(self, turn: float, now: float) -> int:
        """1, -1, or 0 for none yet."""
        if now - self._turned_at > 2 * PAUSE or turn * self._owed < 0:
            self._owed, self._is_stream = 0, False
        self._owed, self._turned_at = self._owed + turn, now
        self._is_stream |= not float(turn).is_integer()
        if abs(self._owed) < 1 or (self._is_stream and now - self._notched_at < PAUSE):
            return 0
        direction, self._owed, self._notched_at = 1 if self._owed > 0 else -1, 0, now
        return direction
