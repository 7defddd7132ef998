"""The bottom row: play, step, the timeline and the speed."""

import math
from functools import partial

import numpy as np

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.drawing.shapes import Strip
from nqueens_viz.language.notation import compact
from nqueens_viz.runs.timeline import Timeline
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.job import RunJob
from nqueens_viz.state.mode import Compare, Watch
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.plots import opacities

MARK_SLICES = 266  # the number of slices across the timeline in which solutions are counted
SPACIOUS = 1150  # wide enough for words on every button


def transport(canvas: Canvas, state: State, box: Box) -> None:
    say, is_playing, width = canvas.say, state.playback.direction > 0, box.width
    play = Button(
        say("transport.pause" if is_playing else "transport.play"),
        act(playback.play, 1),
        tip=say("key.play"),
        icon="pause" if is_playing else "play",
        width=92,
        is_main=True,
    )
    if state.screen.presenting:
        draw_rail(canvas, state, controls.button_row(canvas, box, [play]))
        return
    moves = [
        Button("", act(playback.go_to, 0), tip=say("key.restart"), icon="start"),
        Button(say("transport.back"), act(playback.step, -1), False, say("tip.back"), "previous"),
        play,
        Button(say("transport.on"), act(playback.step, 1), False, say("tip.forward"), "next"),
        Button("", act(playback.go_to, "end"), tip=say("key.end"), icon="end"),
    ]
    box = controls.button_row(canvas, box, moves)
    if state.mode.kind.has_tree:
        box = controls.button_row(canvas, box, jumps(canvas, state, width >= 940), at_right=True)
    if isinstance(state.mode, Watch):
        box = controls.chips(canvas, box, [large_steps(canvas, state)], True, framed=True)
    area, box = box.cut_right(165 if width >= SPACIOUS else 120, 6)
    draw_rail(canvas, state, box)
    draw_speed(canvas, state, area)


def jumps(canvas: Canvas, state: State, has_words: bool) -> list[Button]:
    say = canvas.say
    solution = Button("", act(playback.next_solution), tip=say("key.next_solution"), icon="star")
    if others := [button for e in window_hooks() for button in e.jump_buttons(canvas, state)]:
        return [solution, *others] if has_words else others
    return [solution._replace(text=solution.tip, icon="") if has_words else solution]


def large_steps(canvas: Canvas, state: State) -> Button:
    text, tip = canvas.say("step_size.large"), canvas.say("step_size.about_large")
    return Button(text, act(choices.toggle_coarse), state.playback.coarse, tip)


def _label_and_rail(box: Box) -> tuple[Box, Box]:
    label, rail = box.inset(9, 0).cut_top(15, 3)
    return label, Box.around(rail.centre, rail.width, 6)


def position_texts(canvas: Canvas, state: State) -> list[str]:
    """Return wordings of the playback position, from the fullest to the shortest."""
    say, position = canvas.say, state.position
    unit = "test" if isinstance(state.mode, Compare) else "step"
    short = [say(f"transport.{unit}", at=position), f"{position:,}"]
    if not state.track.is_complete:
        percent = round(100 * RunJob.progress(state))
        return [say("transport.counting", at=short[0], percent=percent), *short]
    if not state.mode.kind.has_tree:
        return [say("transport.step_of", at=position, last=state.track.last), *short]
    timeline = state.timeline
    tests = max(side.final.tested for side in timeline.sides)
    if unit == "test" and position > tests:
        return [
            say("transport.draining", at=position - tests, last=timeline.last - tests),
            say("transport.tested"),
        ]
    last = min(timeline.last, tests) if unit == "test" else timeline.last
    whole = say(f"transport.{unit}_of", at=position, last=last)
    has_failed = any(side.run.failure for side in timeline.sides)
    return [
        say("transport.failed" if has_failed else "transport.cut_short", at=whole)
        if timeline.is_cut_short
        else whole,
        *short,
    ]


def draw_rail(canvas: Canvas, state: State, box: Box) -> None:
    track, theme = state.track, canvas.theme
    label, rail = _label_and_rail(box)
    text = canvas.fitting(position_texts(canvas, state), SMALL, label.width)
    go_to = act(display.toggle_dialog, Dialog.GO_TO_STEP)
    canvas.hotspots.append(
        Hotspot(canvas.text(text, label, SMALL, theme.muted), go_to, canvas.say("key.go_to"), False)
    )
    if not track.is_complete:
        controls.bar(canvas, rail, RunJob.progress(state), theme.faint)
        return
    fraction = state.position / max(track.last, 1)
    controls.bar(canvas, rail, fraction, theme.ink)
    keeps_the_answer = state.is_welcome or state.has_open_question
    if isinstance(track, Timeline) and not keeps_the_answer:
        canvas.keep((track, rail), partial(_solution_marks, canvas, track, rail))
    tip = canvas.say("tip.timeline")
    controls.slider(canvas, rail, fraction, lambda along: act(playback.scrub, along), go_to, tip)


def _solution_marks(canvas: Canvas, timeline: Timeline, rail: Box) -> None:
    last = float(max(timeline.last, 1))  # In the page, NumPy's default integer cannot hold it.
    counts = np.histogram(timeline.solution_positions, MARK_SLICES, (0, last))[0]
    shares = np.where(counts, 0.2 + 0.8 * counts / max(counts.max(), 1), 0)
    canvas.add(Strip(rail.moved(0, 7)._replace(height=7), opacities(shares), canvas.theme.good))
    shares_along = {round(each / last, 3) for each in timeline.mistake_positions}
    for share in sorted(shares_along):
        x = rail.x + rail.width * share
        canvas.line((x, rail.bottom + 1), (x, rail.bottom + 11), canvas.theme.bad, 2)


def draw_speed(canvas: Canvas, state: State, box: Box) -> None:
    say, speeds, speed = canvas.say, playback.speeds(state), playback.speed(state)
    label, rail = _label_and_rail(box)
    unit = "tests" if isinstance(state.mode, Compare) else "steps"
    rate = compact(speed, say) if speed >= 10_000 else f"{speed:,.0f}"
    if speed < 1:
        texts = [
            say(f"speed.slow_{unit}", seconds=round(1 / speed)),
            say("speed.slow", seconds=round(1 / speed)),
        ]
    else:
        texts = [say(f"speed.{unit}", rate=rate, count=round(speed)), say("speed.short", rate=rate)]
    if speed == speeds[-1] > playback.LEAST_TOP_SPEED:
        texts[:0] = [say("speed.top"), say("speed.top_short")]
    canvas.text(canvas.fitting(texts, SMALL, label.width), label, SMALL, canvas.theme.muted)

    def share_of(each: float) -> float:
        return min(math.log(each / speeds[0]) / math.log(speeds[-1] / speeds[0]), 1)

    def nearest(along: float) -> Action:
        return act(playback.set_speed, min(speeds, key=lambda each: abs(share_of(each) - along)))

    controls.bar(canvas, rail, share_of(speed), canvas.theme.ink)
    controls.slider(
        canvas, rail, share_of(speed), nearest, act(playback.cycle_speed), say("tip.speed")
    )
