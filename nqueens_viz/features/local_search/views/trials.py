"""Many random starts, each a dot, and the share of them that was solved."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import Dots
from nqueens_viz.features.local_search.jobs import TRIALS, TryStarts, trials_so_far
from nqueens_viz.features.local_search.search.runner import LocalSearch
from nqueens_viz.features.local_search.walk import Trials, trials_told
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import bar
from nqueens_viz.views.widgets.panel import panel, waiting
from nqueens_viz.views.widgets.prose import set_in

ROW_LENGTHS = (20, 25, 40, 50, 100)
LEAST_FOR_A_FIELD = 12


def draw_trials(canvas: Canvas, state: State, box: Box) -> None:
    say, theme = canvas.say, canvas.theme
    body = panel(canvas, state, box, None, say("repair.trials", trials=TRIALS))
    trials = trials_so_far(state, state.search.get(LocalSearch))
    if trials is None:
        waiting(canvas, state, body, TryStarts)
        return
    share, *means = map(say, trials_told(trials))
    is_roomy = body.height > 240 and body.width > 380
    headline = set_in(canvas, share, "bold", (25, 21, 19, 17), body.width, 34)
    details = set_in(canvas, "\n".join(means), "regular", [19 if is_roomy else 15], body.width, 0)
    body = headline.draw(canvas, body, theme.good)
    if trials.trials < TRIALS:
        rail, body = body.cut_top(6, 4)
        bar(canvas, rail, TryStarts.progress(state), theme.muted)
    foot, field = body.cut_bottom(details.height + 4)
    details.draw(canvas, foot, theme.muted)
    if field.height >= LEAST_FOR_A_FIELD:
        canvas.keep((field, trials), lambda: _field(canvas, trials, field.inset(0, 4)))


def _field(canvas: Canvas, trials: Trials, box: Box) -> None:
    """Draw a dot for each start. Solved ones come first and are larger, to stand out in grey."""

    def pitch_for(length: int) -> float:
        return min(box.width / length, box.height * length / TRIALS)

    length = max(ROW_LENGTHS, key=pitch_for)
    pitch, rows = pitch_for(length), TRIALS // length
    top = box.centre[1] - pitch * rows / 2
    xs = tuple(box.x + (at + 0.5) * pitch for at in range(length))
    for row in range(rows):
        y = top + (row + 0.5) * pitch
        solved = max(trials.solved - row * length, 0)
        tried = max(trials.trials - row * length, 0)
        kinds = (xs[:solved], 0.84, canvas.theme.good), (xs[solved:tried], 0.5, canvas.theme.faint)
        for centres, share, color in kinds:
            if centres:
                canvas.add(Dots(centres, y, pitch * share, pitch * share / 2, color))
