"""Moving along the timeline: by steps, by jumps, and with time at a chosen speed."""

from bisect import bisect_left
from contextlib import suppress
from dataclasses import replace

from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.specs.names import Panel
from nqueens_viz.specs.view_spec import Solution, Target, position_of
from nqueens_viz.state.actions import notify
from nqueens_viz.state.state import State

SLOWEST = 0.25  # steps a second
SPEEDS = (SLOWEST, 0.5, *(digit * 10**power for power in range(10) for digit in (1, 2, 5)))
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
    return [*SPEEDS[: bisect_left(SPEEDS, top)], top]


def speed(state: State) -> float:
    """Return the current speed, in steps or moves a second."""
    if state.playback.until is not None:
        with suppress(BadInput):
            if span := range_of(state, state.playback.until):
                return range_speed(span)
    offered = speeds(state)
    if state.playback.speed is not None:
        return min(state.playback.speed, offered[-1])
    least = max(USUAL_SPEED, state.track.last / stride(state) / SUITED_SECONDS)
    return next((each for each in offered if each >= least), offered[-1])


def is_too_quick_to_read(state: State) -> bool:
    return bool(state.playback.direction) and speed(state) > FASTEST_READ


def set_speed(state: State, steps_a_second: float) -> State:
    # Store the top speed as infinity, so that it is still the top when the count ends.
    is_top = steps_a_second == speeds(state)[-1] > LEAST_TOP_SPEED
    return state.with_playback(speed=float("inf") if is_top else steps_a_second)


def change_speed(state: State, direction: int) -> State:
    now, offered = speed(state), speeds(state)[::direction]
    return set_speed(state, next((each for each in offered if (each - now) * direction > 0), now))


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
    first = position_of(state.guide.slide.spec.target, state.track) if state.guide else 0
    return None if last is None or first is None else range(first, last + 1)


def range_speed(positions: range) -> float:
    steps = positions.stop - 1 - positions.start  # In the page, `len` fails beyond 32 bits.
    return max(USUAL_SPEED, steps / RANGE_SECONDS)


FASTEST_SLOW_PLAY = 50  # up to here every step is seen, and play pauses at a solution
FASTEST_ANIMATED = 10
FRAMES_PER_STEP = 4  # in fast play, which moves the position once in so many frames
LONGEST_HELD_FRAME = 0.2  # seconds; after a longer frame, fast play moves and is shown at once
HEAD_START = 0.75  # the part of a step counted as done at Play, so the first comes soon
MOVING_SHARE = 0.8  # of a step's time; for the rest of it the picture holds still
MOTION_SECONDS = 0.4
EVENT_SECONDS, LONGEST_MOVE_SECONDS = 0.18, 1.6  # inside a move
FASTEST_UNFOLDED = 2  # moves a second; up to here play shows the events inside each


def pause(state: State) -> State:
    """Stop playing. A jump that is waiting for its run to be counted stays pending."""
    return finish_move(state).with_playback(
        direction=0, owed=0, until=None, motion=1, frame=None, unplayed=0
    )


def finish_move(state: State) -> State:
    end = state.playback.move_end
    return state if end is None else _land(state, end)


def wait_for(state: State, target: Target | None) -> State:
    others = {
        name: each for name, each in state.playback.pending.items() if name != state.timeline_name
    }
    return state.with_playback(
        pending=others if target is None else {**others, state.timeline_name: target}
    )


def settle(state: State) -> State:
    """Make the jump that was waiting, if its run has come far enough."""
    return state if state.pending is None else jump(state, state.pending)


def animate(state: State, before: State) -> State:
    """Start the motion of the event that led from one state to the other."""
    if state.settings.reduced_motion or state.position == before.position:
        return state
    return state.with_playback(motion=0, came_from=before.position)


def follow(state: State) -> State:
    """Bring the panels that were moved by hand back to the search."""
    scroll = dict(state.scroll)
    for panel in (Panel.LOG, Panel.CODE):
        scroll.pop(panel, None)
    return replace(state, camera=state.camera._replace(focus=None), scroll=scroll)


def _land(state: State, position: int) -> State:
    position = state.track.clamp(position)
    if (mode := state.mode.moved_to(position)) is not state.mode:
        state = replace(state, mode=mode)
    positions = {**state.playback.positions, state.timeline_name: position}
    return follow(wait_for(state, None)).with_playback(positions=positions, motion=1, move_end=None)


def jump(state: State, target: Target) -> State:
    """Jump to a target, or wait until it is counted. If play is on, it continues from there."""
    try:
        position = position_of(target, state.track)
    except BadInput as error:
        return notify(wait_for(state, None), error.message)
    return wait_for(state, target) if position is None else _land(state, position)


def go_to(state: State, target: Target) -> State:
    return jump(pause(state), target)


def scrub(state: State, fraction: float) -> State:
    return jump(state, round(min(max(fraction, 0), 1) * state.track.last))


def step(
    state: State, direction: int, coarse: bool | None = None, limit: int | None = None
) -> State:
    """Take one step or move, never past `limit`. A forward press during a move only finishes it."""
    if direction > 0 and state.playback.move_end is not None:
        return pause(state)
    state = pause(state)
    coarse = state.playback.coarse if coarse is None else coarse
    position = state.track.move(state.position, direction) if coarse else state.position + direction
    if limit is not None and (position - limit) * direction > 0:
        position = limit
    return _unfold(state, position) if direction > 0 else _land(state, position)


def _unfold(state: State, end: int) -> State:
    """Show the next event on the way to position `end`. Later ticks show the others."""
    if state.settings.reduced_motion or end <= state.position + 1:
        return animate(_land(state, end), state)
    return animate(_land(state, state.position + 1), state).with_playback(move_end=end)


def _animated(state: State, seconds: float) -> State:
    """Advance the last event's animation by `seconds`, and go on to the next events of a move."""
    duration = (
        min(MOTION_SECONDS, MOVING_SHARE / speed(state))
        if state.playback.direction
        else MOTION_SECONDS
    )
    while (end := state.playback.move_end) is not None:
        whole = MOVING_SHARE / speed(state) if state.playback.direction else LONGEST_MOVE_SECONDS
        each = min(EVENT_SECONDS, whole / (state.puzzle.n + 2))
        if (left := (1 - state.playback.motion) * each) > seconds:
            duration = each
            break
        state, seconds = _unfold(state, end), seconds - left
    return state.with_playback(motion=min(1, state.playback.motion + seconds / duration))


def next_solution(state: State) -> State:
    timeline = state.timeline
    position = timeline.next_solution(state.position)
    if position is not None:
        return animate(go_to(state, position), state)
    if not timeline.is_complete:
        found = max(each.solutions for each in timeline.snapshots(state.position))
        return go_to(state, Solution(found + 1))
    return go_to(state, "end")  # the end shows that there are no more solutions


def previous_solution(state: State) -> State:
    position = state.timeline.previous_solution(state.position)
    if position is None:
        return notify(state, message("notice.no_earlier_solution"))
    return go_to(state, position)


def play(state: State, direction: int) -> State:
    """Start playing, or pause if already playing. Playing forwards from the end starts again."""
    if state.playback.direction and direction in (1, state.playback.direction):
        return wait_for(pause(state), None)
    if direction > 0 and state.track.is_end(state.position):
        state = _land(state, 0)
    return state.with_playback(direction=direction, owed=HEAD_START, until=None)


def play_until(state: State, target: Target) -> State:
    return state.with_playback(direction=1, owed=0, until=target)


def is_fast(state: State) -> bool:
    return bool(state.playback.direction) and speed(state) >= FASTEST_SLOW_PLAY


def is_moving(state: State) -> bool:
    return bool(state.playback.direction) or state.playback.motion < 1


def tick(state: State, seconds: float) -> State:
    """Let one frame's time pass. Fast play saves up the time of a few frames, and then moves."""
    is_held = is_fast(state) and seconds <= LONGEST_HELD_FRAME
    if not is_held and state.playback.frame is None:
        return _played(state, seconds)
    frame, seconds = (state.playback.frame or 0) + 1, state.playback.unplayed + seconds
    if is_held and frame < FRAMES_PER_STEP:
        return state.with_playback(frame=frame, unplayed=seconds)
    state = _played(state, seconds)
    return state.with_playback(frame=0 if is_held and is_fast(state) else None, unplayed=0)


def _played(state: State, seconds: float) -> State:
    playback = state.playback
    if playback.motion < 1:
        state = _animated(state, seconds)
    if not playback.direction or state.pending is not None or state.screen.blank:
        return state
    if playback.until is not None:
        return _play_range(state, playback.until, seconds)
    rate = speed(state)
    is_slow = rate <= FASTEST_SLOW_PLAY
    steps, owed = divmod(playback.owed + seconds * rate * (1 if is_slow else stride(state)), 1)
    state = state.with_playback(owed=owed)
    if steps and is_slow:
        state = _play_slowly(state, int(steps), rate)
    elif steps:
        state = _land(state, state.position + int(steps) * playback.direction)
    is_over = state.track.is_end(state.position) if playback.direction > 0 else not state.position
    return state.with_playback(direction=0) if is_over else state


def _play_slowly(state: State, steps: int, rate: float) -> State:
    state = finish_move(state)
    timeline, position, direction = state.track, state.position, state.playback.direction
    for _ in range(steps):
        position = (
            timeline.move(position, direction)
            if state.playback.coarse
            else timeline.clamp(position + direction)
        )
        if timeline.is_solution(position):
            state = state.with_playback(direction=0)
            break
    if direction > 0 and rate <= FASTEST_UNFOLDED:
        return _unfold(state, position)
    moved = _land(state, position)
    is_animated = not state.playback.direction or (direction > 0 and rate <= FASTEST_ANIMATED)
    return animate(moved, state) if is_animated else moved


def is_waiting(state: State) -> bool:
    """Return whether a jump, or the end of the current slide, lies beyond what is counted."""
    with suppress(BadInput):
        if state.slide and position_of(state.slide.last, state.track) is None:
            return True
    return state.pending is not None


def _play_range(state: State, until: Target, seconds: float) -> State:
    try:
        positions = range_of(state, until)
    except BadInput as error:
        return notify(pause(state), error.message)
    if positions is None:
        return state
    rate, last = range_speed(positions), positions.stop - 1
    steps, owed = divmod(state.playback.owed + seconds * rate, 1)
    moved = state.with_playback(owed=owed)
    if steps:
        moved = _land(moved, min(state.position + int(steps), last))
    moved = pause(moved) if moved.position >= last else moved
    return animate(moved, state) if rate <= FASTEST_ANIMATED else moved
