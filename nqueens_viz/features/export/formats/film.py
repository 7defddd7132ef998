"""A range of steps as the frames of a GIF: what each shows, and for how long."""

from collections.abc import Iterator
from itertools import count

from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import playback
from nqueens_viz.state.state import State

SHORTEST_DELAY = 2  # hundredths of a second; GIF viewers lengthen any shorter delay
LINGER = 1.5  # seconds, on a solution and on the last frame
MOTION_FRAME = 0.05  # seconds
MOST_MOTION_FRAMES = 4000  # so a long range gets fewer frames for each step
SETTLED = 0.85  # motion is eased, so from here on nothing visibly moves


def film(state: State, positions: range, progress: Progress) -> Iterator[tuple[State, int]]:
    """Yield each frame's state and its delay in hundredths of a second.

    The rounding error of one delay is carried into the next.
    """
    owed = 0.0
    for index, (shown, seconds) in enumerate(_specs(state, positions, progress)):
        owed += seconds * 100
        if round(owed) >= SHORTEST_DELAY or not index:
            delay = max(round(owed), SHORTEST_DELAY)
            owed -= delay
            yield shown, delay


def _specs(state: State, positions: range, progress: Progress) -> Iterator[tuple[State, float]]:
    speed = playback.speed(state)
    before = playback.go_to(state, positions[0])
    frame = max(MOTION_FRAME, playback.MOTION_SECONDS * len(positions) / MOST_MOTION_FRAMES)
    for done, position in enumerate(positions):
        progress(done / len(positions))
        now = playback.go_to(state, position)
        seconds = 1 / speed
        if position == positions[-1] or now.track.is_solution(position):
            seconds = max(seconds, LINGER)
        if speed <= playback.FASTEST_ANIMATED:
            for moving in _motion(playback.animate(now, before), frame, 1 / speed):
                seconds -= frame
                yield moving, frame
        yield now, seconds
        before = now


def _motion(start: State, frame: float, step_seconds: float) -> Iterator[State]:
    """Yield the in-between frames of one step, timed by the same code as in the window."""
    playing = start.with_playback(direction=1, owed=0)
    for elapsed in count(frame, frame):
        if elapsed + SHORTEST_DELAY / 100 > step_seconds:
            return
        motion = playback.tick(playing, elapsed).playback.motion
        if motion > SETTLED:
            return
        yield start.with_playback(motion=motion)
