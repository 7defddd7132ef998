"""The sentence that says what just happened, and why."""

from typing import NamedTuple

from nqueens_viz.drawing.shapes import Color
from nqueens_viz.lessons.names import Switch
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.book_numbers import vectors_beneath
from nqueens_viz.search.events import Event, Kind, Queens, Reason
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.panel import has_chrome


class Sentence(NamedTuple):
    icon: str
    color: Color
    main: str
    detail: str = ""


def narrate(canvas: Canvas, state: State) -> Sentence:
    run, snapshot, say, theme = state.run, state.snapshot, canvas.say, canvas.theme
    if not snapshot.event:
        is_invited = has_chrome(canvas, state) and not state.lesson
        main = say("story.press") if is_invited else say("story.start", n=state.puzzle.n)
        return Sentence("play", canvas.accent, main, say(f"{run.algorithm.name}.idea"))
    if not state.timeline.is_end(state.position):
        sentence = event_sentence(canvas, run, snapshot, snapshot.event)
        if snapshot.kind is Kind.REJECT and state.shows(Switch.UNPRUNED):
            count, total = (vectors_beneath(run.puzzle, each) for each in (len(snapshot.queens), 0))
            return sentence._replace(detail=say("story.ruled_out", count=count, total=total))
        return sentence
    if state.timeline.is_cut_short:
        return cut_short(canvas, snapshot)
    if state.timeline.sides[0].stops_at_first:
        sentence = event_sentence(canvas, run, snapshot, snapshot.event)
        return sentence._replace(detail=say("story.first_only", tests=snapshot.tested))
    if snapshot.solutions:
        main = say("story.finished", count=snapshot.solutions)
    else:
        main = say("story.no_solution")
    return Sentence(
        "flag",
        theme.good if snapshot.solutions else theme.ink,
        main,
        say(f"{run.algorithm.name}.proof"),
    )


def cut_short(canvas: Canvas, snapshot: Snapshot) -> Sentence:
    main = canvas.say("story.cut_short", steps=snapshot.step)
    detail = canvas.say("story.cut_short_why", count=snapshot.solutions)
    return Sentence("question", canvas.theme.bad, main, detail)


def node_name(canvas: Canvas, queens: Queens) -> str:
    return (
        canvas.notation.node(queens)
        if len(queens) <= 8
        else f"({canvas.notation.short_node(queens)})"
    )


def event_sentence(canvas: Canvas, run: Run, snapshot: Snapshot, event: Event) -> Sentence:
    say, theme, notation, queens = canvas.say, canvas.theme, canvas.notation, event.queens
    is_full = len(queens) == run.puzzle.n
    fields = {
        "node": node_name(canvas, queens),
        "row": notation.row(len(queens)),
        "below": notation.row(len(queens) + 1),
        "column": notation.column(queens[-1]) if queens else "",
    }

    def own(key: str) -> str:
        return say(f"{run.algorithm.name}.{key}", **fields)

    if event.kind is Kind.REJECT:
        attacker = notation.row(event.attacker or 1)
        main = say(f"story.{event.reason}", attacker=attacker, **fields)
        return Sentence("cross", theme.bad, main, _why_rejected(canvas, event))
    if event.kind is Kind.PLACE:
        is_at_once = run.puzzle.is_goal_at_birth(queens) and snapshot.expanding != queens
        detail = say("story.goal") if is_at_once else own("placed_last" if is_full else "placed")
        return Sentence("plus", canvas.accent, own("place"), detail)
    if event.kind is Kind.EXPAND:
        detail = say("story.expand_full" if is_full else "story.expand_row", **fields)
        return Sentence(
            "down",
            canvas.accent,
            say("story.expand" if queens else "story.expand_root", **fields),
            detail,
        )
    if event.kind is Kind.SOLUTION:
        main = say("story.solution", number=snapshot.solutions, **fields)
        return Sentence("star", theme.good, main, say("story.solved", tests=snapshot.tested))
    icon = "up" if snapshot.is_lift else "check"
    main = own("left") if queens else say("story.left_root")
    return Sentence(icon, theme.spent, main, own("left_full" if is_full else "left_why"))


def _why_rejected(canvas: Canvas, event: Event) -> str:
    notation, queens = canvas.notation, event.queens
    if event.attacker is None:
        return canvas.say("story.blocked_why")
    if event.reason is Reason.COLUMN:
        return canvas.say("story.column_why", column=notation.column(queens[-1]))
    rows = [notation.row_number(row) for row in (len(queens), event.attacker)]
    columns = [notation.column_number(each) for each in (queens[-1], queens[event.attacker - 1])]
    sum_ = "|{} − {}| = |{} − {}|".format(*rows, *columns)
    return canvas.say("story.diagonal_why", sum=sum_)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def side_name(canvas: Canvas, state: State, index: int) -> str:
    """As it stands inside a sentence."""
    return canvas.say(f"{state.problems[index].algorithm}.inline")
