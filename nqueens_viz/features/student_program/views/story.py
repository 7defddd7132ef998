"""Narrating a student's search, and drawing its verdict and the squares that it skipped."""

import math
from bisect import bisect_left
from operator import attrgetter

from nqueens_viz.drawing.box import Box, Point, between
from nqueens_viz.drawing.fonts import BOLD, HEADING, SMALL_BOLD
from nqueens_viz.drawing.shapes import Color, disc
from nqueens_viz.features.student_program.launching import shown_program
from nqueens_viz.features.student_program.program import Result, Skip, StudentSearch
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import message
from nqueens_viz.runs.run import Ending, MistakeKind, Run, Snapshot, mistake_at
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import attack_on, first_clash
from nqueens_viz.state import playback
from nqueens_viz.state.state import State
from nqueens_viz.views.tree.rows import LABEL_HEIGHT, PATH_SIZE
from nqueens_viz.views.tree.view import Drawn
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.grid import Grid, draw_queen, draw_ring
from nqueens_viz.views.widgets.narration import Sentence, narrate, node_name, summary

ICON_SPACE = 36
ICONS = {
    Result.RIGHT: "check",
    Result.INCOMPLETE: "minus",
    Result.WRONG: "cross",
    Result.UNREADABLE: "question",
}


def color_of(canvas: Canvas, shown: StudentSearch) -> Color:
    """Return the verdict's colour. A printed trace has no verdict, and shows its faults in red."""
    theme = canvas.theme
    colors = {Result.RIGHT: theme.good, Result.INCOMPLETE: theme.accents[1]}
    if not shown.verdict or shown.verdict.result is Result.WRONG:
        return theme.bad
    return colors.get(shown.verdict.result, theme.ink)


def draw_headline(canvas: Canvas, shown: StudentSearch | None, box: Box) -> Box:
    """Draw the verdict across the top of a box, and return the space beneath it."""
    if not (shown and shown.verdict) or shown.question is not None:  # it is not over yet
        return box
    text, color = canvas.say(shown.verdict.headline), color_of(canvas, shown)
    width, margin = box.width - ICON_SPACE - 8, 4 if canvas.is_compact else 6
    fonts = (BOLD, SMALL_BOLD) if canvas.is_compact else (HEADING, BOLD)
    font = next((each for each in fonts if canvas.measure(text, each) <= width), fonts[-1])
    strip, rest = box.cut_top(canvas.height_of(text, font, width) + 2 * margin, margin)
    canvas.rect(strip, color.over(canvas.theme.card, 0.08), 10, color)
    icon, words = strip.inset(0, margin).cut_left(ICON_SPACE)
    canvas.icon(ICONS[shown.verdict.result], icon.centre, 18, color)
    canvas.paragraph(text, words._replace(width=width), font, color)
    return rest


def narrate_program(canvas: Canvas, state: State, shown: StudentSearch) -> Sentence:
    say, theme = canvas.say, canvas.theme
    run, now = shown.run, state.snapshot
    if now.step == run.final.step and shown.question is not None:
        return Sentence(
            "question", theme.ink, say("student.asks", name=shown.program.name), shown.question
        )
    if shown.no_tree:
        return Sentence("question", theme.ink, say("verdict.no_tree"), say(shown.no_tree))
    if now.step == run.final.step and run.failure:
        main = say("student.stopped", name=shown.program.name, count=now.placed)
        color = color_of(canvas, shown)
        icon = "cross" if color == theme.bad else "flag"
        return Sentence(icon, color, main, say(run.failure.cause))
    if playback.is_too_quick_to_read(state):
        return summary(canvas, state)
    if mistake := mistake_at(run, now):
        return _mistake(canvas, run, now, mistake)
    if skip := shown.skip_at(now.step):
        return _passed_over(canvas, skip)
    notes = shown.verdict.notes if shown.verdict else ()
    if now.step == run.final.step and run.ending is Ending.FINISHED:
        main = say("student.ended", name=shown.program.name, count=now.solutions)
        if mistakes := len(run.mistakes):
            detail = say("student.mistakes", count=mistakes, placed=now.placed)
            return Sentence("flag", theme.bad, main, detail)
        if shown.verdict:
            fact = shown.skipped or next(iter(notes), None)
            return Sentence("flag", color_of(canvas, shown), main, say(fact) if fact else "")
        detail = say(shown.skipped or message("student.no_mistakes", placed=now.placed))
        return Sentence("flag", theme.ink, main, detail)
    sentence = narrate(canvas, state)
    if not now.step:
        return sentence._replace(detail=say(run.algorithm.word("fits")))
    if now.kind is Kind.PLACE and (attacked := _attacked(canvas, now.queens)):
        return sentence._replace(main=attacked, detail=say("verdict.placed_attacked"))
    if now.kind is Kind.PLACE and first_clash(now.queens):
        return sentence._replace(detail=say("student.beneath_mistake"))
    return sentence._replace(detail=_skipped(canvas, shown, now.step) or sentence.detail)


def _passed_over(canvas: Canvas, skip: Skip) -> Sentence:
    say, notation = canvas.say, canvas.notation
    square = {"row": notation.row(len(skip.queens)), "column": notation.column(skip.queens[-1])}
    detail = say("verdict.lost" if skip.solutions else "verdict.none_lost", count=skip.solutions)
    return Sentence("minus", canvas.theme.accents[1], say("verdict.passed_over", **square), detail)


def _attacked(canvas: Canvas, queens: Queens) -> str:
    """Return a sentence that names the last queen's attacker, or "" if that queen is safe."""
    if not (conflict := attack_on(queens[:-1], queens[-1])):
        return ""
    notation = canvas.notation
    square = {"row": notation.row(len(queens)), "column": notation.column(queens[-1])}
    return canvas.say("student.attacked", attacker=notation.row(conflict.attacker or 1), **square)


def _mistake(canvas: Canvas, run: Run, now: Snapshot, kind: MistakeKind) -> Sentence:
    say, queens = canvas.say, now.queens
    if kind is MistakeKind.ATTACKED:
        return Sentence("cross", canvas.theme.bad, _attacked(canvas, queens), say("student.kept"))
    main = say("student.repeated", node=node_name(canvas, queens))
    detail = say("student.first_placed", step=run.tree.test_step(queens))
    return Sentence("cross", canvas.theme.bad, main, detail)


def _skipped(canvas: Canvas, shown: StudentSearch, step: int) -> str:
    first = bisect_left(shown.skips, step, key=attrgetter("step"))
    here = [each for each in shown.skips[first : first + MAX_N] if each.step == step]
    if not here:
        return ""
    names = [canvas.notation.column(each.queens[-1]) for each in here]
    columns = canvas.say("sheet.comma").join(names)
    where = {"row": canvas.notation.row(len(here[0].queens)), "columns": columns}
    counts = [each.solutions for each in here]
    if None in counts:
        return canvas.say("student.untried_uncounted", **where)
    return canvas.say("student.untried", solutions=sum(filter(None, counts)), **where)


DASH = 5
MOST_SHIFTS = 8  # how many half marks to try on either side, in search of a free spot


def skip_on_board(canvas: Canvas, state: State, grid: Grid) -> None:
    """Draw a skipped square as a pale queen in a ring, with the number of solutions lost."""
    shown = shown_program(state)
    if not (skip := shown and shown.skip_at(state.snapshot.step)):
        return
    square, color = (len(skip.queens), skip.queens[-1]), canvas.theme.accents[1]
    draw_ring(canvas, grid, square, color)
    draw_queen(canvas, grid, square, color.faded(0.55))
    cell = grid.cell(square)
    below = cell.bottom + 12 if square[0] < grid.n else cell.y - 12
    _name_the_loss(canvas, skip, (cell.centre[0], below), grid.box)


def skip_in_tree(canvas: Canvas, state: State, drawn: Drawn, within: Box) -> None:
    """Draw a skipped square as a hollow node. At the last step, draw the first one skipped."""
    student, step, stage = shown_program(state), state.snapshot.step, drawn.tree.tree_area
    if not (student and student.shown_skips):
        return
    skip = student.skip_at(step) or (
        student.shown_skips[0] if step == student.run.final.step else None
    )
    if not skip or not within.holds((parent := drawn.box_of(skip.queens[:-1])).centre):
        return
    size = max(min(stage.pitch - 2, PATH_SIZE), LABEL_HEIGHT)
    centre = _free_x(drawn, skip, parent.centre[0], size), stage.y(len(skip.queens))
    color, length = canvas.theme.accents[1], math.dist(parent.centre, centre)
    canvas.new_layer()
    for start in range(int(parent.height / 2), int(length - size / 2), 2 * DASH):
        ends = (between(parent.centre, centre, at / length) for at in (start, start + DASH))
        canvas.line(next(ends), next(ends), color, 2.5)
    canvas.add(disc(centre, size / 2, canvas.theme.card, color, 2.5))
    canvas.label(canvas.notation.column(skip.queens[-1]), centre, SMALL_BOLD, color)
    apart = size / 2 + 12
    y = centre[1] + apart if centre[1] + apart + 10 <= within.bottom else centre[1] - apart
    _name_the_loss(canvas, skip, (centre[0], y), within)


def _free_x(drawn: Drawn, skip: Skip, parent_x: float, size: float) -> float:
    """Return an x for a skipped node: beside its siblings, and overlapping them least."""
    tree, depth = drawn.tree, len(skip.queens)
    tried = [each.queens for each in tree.run.tree.children(skip.queens[:-1]) if each.is_placed]
    reached = [each for each in tried if tree.status(each) is not Status.UNREACHED]
    nearest = min(reached, key=lambda each: abs(each[-1] - skip.queens[-1]), default=None)
    start = drawn.box_of(nearest).centre[0] if nearest else parent_x
    side = -1 if nearest and nearest > skip.queens else 1
    taken = [box.centre[0] for box in drawn.front.boxes_on(depth)]
    if depth < len(tree.rows):
        taken += tree.rows[depth].xs[tree.statuses[depth] != int(Status.UNREACHED)].tolist()
    shifts = [sign * side * half / 2 for sign in (1, -1) for half in range(MOST_SHIFTS)]
    box = tree.tree_area.box
    spots = [min(max(start + shift * size, box.x), box.right) for shift in shifts]
    enough = (size + tree.tree_area.largest) / 2 + 4
    return max(spots, key=lambda x: min([enough, *(abs(x - other) for other in taken)]))


def _name_the_loss(canvas: Canvas, skip: Skip, centre: Point, within: Box) -> None:
    key = "verdict.loses" if skip.solutions else "verdict.skipped"
    text = canvas.say(key, count=skip.solutions)
    width = canvas.measure(text, SMALL_BOLD) + 12
    x = max(min(centre[0], within.right - width / 2), within.x + width / 2)
    canvas.new_layer()
    canvas.rect(Box.around((x, centre[1]), width, 20), canvas.theme.accents[1], 5)
    canvas.label(text, (x, centre[1]), SMALL_BOLD, canvas.theme.card)
    canvas.new_layer()
