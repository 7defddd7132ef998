"""The bottom row: play, step, the timeline and the speed."""

import math

import numpy as np

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.drawing.shapes import Strip
from nqueens_viz.language.numbers import compact
from nqueens_viz.runs.timeline import Timeline
from nqueens_viz.state import choices, display, jobs, own, playback
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.modes import Compare
from nqueens_viz.state.state import Dialog, State
from nqueens_viz.views.kit import controls
from nqueens_viz.views.kit.axes import opacities
from nqueens_viz.views.kit.canvas import Canvas, Hotspot
from nqueens_viz.views.kit.controls import Button

MARK_SLICES = 266  # across the timeline, for its solutions
ROOMY = 1150  # wide enough for words on every button


def transport(canvas: Canvas, state: State, box: Box) -> None:
    say, direction = canvas.say, state.playback.direction

    def icon(name: str, action: Action, tip: str, is_on: bool = False) -> Button:
        return Button("", action, is_on, say(tip), name)

    play = icon("pause" if direction > 0 else "play", act(playback.play, 1), "key.play", True)
    if state.screen.presenting:
        _rail(canvas, state, controls.button_row(canvas, box, [play]))
        return
    moves = [
        icon("start", act(playback.go_to, 0), "key.restart"),
        icon("pause" if direction < 0 else "play-back", act(playback.play, -1), "key.play_back"),
        icon("previous", act(playback.step, -1), "tip.back"),
        play,
        icon("next", act(playback.step, 1), "tip.forward"),
        icon("end", act(playback.go_to, "end"), "key.end"),
    ]
    earlier = icon("previous", act(playback.previous_solution), "key.previous_solution")
    later = icon("star", act(playback.next_solution), "key.next_solution")
    width = box.width
    if width >= ROOMY and not isinstance(state.mode, Compare):
        size = say("transport.move" if state.playback.coarse else "transport.event")
        moves.append(Button(size, act(choices.toggle_coarse), tip=say("key.coarse")))
    if width >= 940:
        later = later._replace(text=say("key.next_solution"), icon="")
    if any(len(side.run.mistakes) or side.run.failure for side in state.timeline.sides):
        earlier = icon("previous", act(own.next_mistake, -1), "own.previous_mistake")
        later = Button(say("own.next_mistake"), act(own.next_mistake, 1))
    box = controls.button_row(canvas, box, moves)
    box = controls.button_row(canvas, box, [earlier, later], at_right=True)
    area, box = box.cut_right(200 if width >= ROOMY else 135, 6)
    _rail(canvas, state, box)
    _speed(canvas, state, area)


def _label_and_rail(box: Box) -> tuple[Box, Box]:
    label, rail = box.inset(9, 0).cut_top(15, 3)
    return label, Box.around(rail.centre, rail.width, 6)


def position_texts(canvas: Canvas, state: State) -> list[str]:
    """From the fullest wording to the shortest."""
    say, timeline, position = canvas.say, state.timeline, state.position
    unit = "test" if isinstance(state.mode, Compare) else "step"
    short = [say(f"transport.{unit}", at=position), f"{position:,}"]
    if not timeline.is_complete:
        percent = round(100 * jobs.Extend.progress(state))
        return [say("transport.counting", at=short[0], percent=percent), *short]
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


def _rail(canvas: Canvas, state: State, box: Box) -> None:
    timeline, theme = state.timeline, canvas.theme
    label, rail = _label_and_rail(box)
    text = canvas.fitting(position_texts(canvas, state), SMALL, label.width)
    go_to = act(display.toggle_dialog, Dialog.GO_TO_STEP)
    canvas.hotspots.append(
        Hotspot(canvas.text(text, label, SMALL, theme.muted), go_to, canvas.say("key.go_to"), False)
    )
    if not timeline.is_complete:
        controls.bar(canvas, rail, jobs.Extend.progress(state), theme.faint)
        return
    fraction = state.position / max(timeline.last, 1)
    controls.bar(canvas, rail, fraction, theme.ink)
    canvas.keep((timeline, rail), lambda: _solution_marks(canvas, timeline, rail))
    tip = canvas.say("tip.timeline")
    controls.slider(canvas, rail, fraction, lambda along: act(playback.scrub, along), go_to, tip)


def _solution_marks(canvas: Canvas, timeline: Timeline, rail: Box) -> None:
    counts = np.histogram(timeline.solution_positions, MARK_SLICES, (0, max(timeline.last, 1)))[0]
    shares = np.where(counts, 0.2 + 0.8 * counts / max(counts.max(), 1), 0)
    canvas.add(Strip(rail.moved(0, 7)._replace(height=7), opacities(shares), canvas.theme.good))
    shares_along = {round(each / max(timeline.last, 1), 3) for each in timeline.mistake_positions}
    for share in sorted(shares_along):
        x = rail.x + rail.width * share
        canvas.line((x, rail.bottom + 1), (x, rail.bottom + 11), canvas.theme.bad, 2)


def _speed(canvas: Canvas, state: State, box: Box) -> None:
    say, ladder, speed = canvas.say, playback.speeds(state), playback.speed(state)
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
    if speed == ladder[-1] > playback.LEAST_TOP_SPEED:
        texts[:0] = [say("speed.top"), say("speed.top_short")]
    canvas.text(canvas.fitting(texts, SMALL, label.width), label, SMALL, canvas.theme.muted)

    def share_of(each: float) -> float:
        return math.log(each / ladder[0]) / math.log(ladder[-1] / ladder[0])

    def nearest(along: float) -> Action:
        return act(playback.set_speed, min(ladder, key=lambda each: abs(share_of(each) - along)))

    controls.bar(canvas, rail, share_of(speed), canvas.theme.ink)
    controls.slider(
        canvas, rail, share_of(speed), nearest, act(playback.cycle_speed), say("tip.speed")
    )
