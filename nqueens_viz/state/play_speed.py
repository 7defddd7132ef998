"""How fast play goes: the speeds on offer, and the one in force."""

from bisect import bisect_left
from contextlib import suppress

from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.moments.target import Target, position_of
from nqueens_viz.state.state import State

SLOWEST = 0.25  # steps a second
LADDER = (SLOWEST, 0.5, *(digit * 10**power for power in range(10) for digit in (1, 2, 5)))
LEAST_TOP_SPEED = 1000
WHOLE_RUN_SECONDS = 10
# Until the user sets a speed, play is fast enough for a run to take at most SUITED_SECONDS.
SUITED_SECONDS, USUAL_SPEED = 100, 2
FASTEST_READ = 5  # steps a second; any faster, and the sentence gives a summary
RANGE_SECONDS = 8  # the longest that a slide's range takes to play


def speeds(state: State) -> list[float]:
    """Return the speeds on offer: 1, 2, 5, 10 and so on, up to the whole search in ten seconds."""
    has_tree = state.mode.kind.has_tree
    track = state.runs.timeline(state.problems, first_only=False) if has_tree else state.track
    top = max(LEAST_TOP_SPEED, track.last / stride(state) / WHOLE_RUN_SECONDS)
    return [*LADDER[: bisect_left(LADDER, top)], top]


def speed(state: State) -> float:
    """Return the current speed, in steps or moves a second."""
    if state.playback.until is not None:
        with suppress(BadInput):
            if span := range_of(state, state.playback.until):
                return range_speed(span)
    ladder = speeds(state)
    if state.playback.speed is not None:
        return min(state.playback.speed, ladder[-1])
    least = max(USUAL_SPEED, state.track.last / stride(state) / SUITED_SECONDS)
    return next((each for each in ladder if each >= least), ladder[-1])


def is_too_quick_to_read(state: State) -> bool:
    return bool(state.playback.direction) and speed(state) > FASTEST_READ


def set_speed(state: State, steps_a_second: float) -> State:
    # Store the top speed as infinity, so that it is still the top when the count ends.
    is_top = steps_a_second >= speeds(state)[-1] > LEAST_TOP_SPEED
    return state.with_playback(speed=float("inf") if is_top else steps_a_second)


def change_speed(state: State, direction: int) -> State:
    now, ladder = speed(state), speeds(state)[::direction]
    return set_speed(state, next((each for each in ladder if (each - now) * direction > 0), now))


def cycle_speed(state: State) -> State:
    faster = change_speed(state, 1)
    return faster if speed(faster) > speed(state) else set_speed(state, SLOWEST)


def stride(state: State) -> float:
    return state.track.stride if state.playback.coarse else 1


def is_racing(state: State) -> bool:
    """Return whether play is so fast that every frame is a long jump."""
    return bool(state.playback.direction) and speed(state) * stride(state) > 1_000_000


def range_of(state: State, until: Target) -> range | None:
    """Return the positions in the slide's range, or None while its ends wait for the count."""
    last = position_of(until, state.track)
    first = position_of(state.guide.stop.moment.target, state.track) if state.guide else 0
    return None if last is None or first is None else range(first, last + 1)


def range_speed(positions: range) -> float:
    steps = positions.stop - 1 - positions.start  # In the page, `len` fails beyond 32 bits.
    return max(USUAL_SPEED, steps / RANGE_SECONDS)
