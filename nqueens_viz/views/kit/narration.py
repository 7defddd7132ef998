"""The sentence that says what just happened, and why."""

from typing import NamedTuple

from nqueens_viz.drawing.shapes import Color
from nqueens_viz.runs.counted.run import Timeline
from nqueens_viz.runs.snapshot import Snapshot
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
    line, snapshot, say, theme = state.line, state.snapshot, canvas.say, canvas.theme
    if not snapshot.event:
        is_invited = has_chrome(canvas, state) and not state.lesson
        main = say("story.press") if is_invited else say("story.start", n=state.puzzle.n)
        return Sentence("play", canvas.accent(line), main, say(f"{line.name}.idea"))
    if not state.track.is_end(state.position):
        return event_sentence(canvas, line, snapshot, snapshot.event)
    if snapshot.kind is Kind.SOLUTION:
        sentence = event_sentence(canvas, line, snapshot, snapshot.event)
        return sentence._replace(detail=say("story.first_only", tests=snapshot.tested))
    if snapshot.solutions:
        main = say("story.finished", count=snapshot.solutions)
    else:
        main = say("story.no_solution")
    return Sentence(
        "flag", theme.good if snapshot.solutions else theme.ink, main, say(f"{line.name}.proof")
    )


def node_name(canvas: Canvas, queens: Queens) -> str:
    return (
        canvas.notation.node(queens)
        if len(queens) <= 8
        else f"({canvas.notation.short_node(queens)})"
    )


def event_sentence(canvas: Canvas, line: Timeline, snapshot: Snapshot, event: Event) -> Sentence:
    say, theme, notation, queens = canvas.say, canvas.theme, canvas.notation, event.queens
    is_full = len(queens) == line.puzzle.n
    fields = {
        "node": node_name(canvas, queens),
        "row": notation.row(len(queens)),
        "below": notation.row(len(queens) + 1),
        "column": notation.column(queens[-1]) if queens else "",
    }

    def own(key: str) -> str:
        return say(f"{line.name}.{key}", **fields)

    if event.kind is Kind.REJECT:
        attacker = notation.row(event.attacker or 1)
        main = say(f"story.{event.reason}", attacker=attacker, **fields)
        return Sentence("cross", theme.bad, main, _why_rejected(canvas, event))
    if event.kind is Kind.PLACE:
        is_at_once = (
            is_full and not line.solutions_after_last_test and line.puzzle.goal_test == "generate"
        )
        detail = say("story.goal") if is_at_once else own("placed_last" if is_full else "placed")
        return Sentence("plus", canvas.accent(line), say("story.place", **fields), detail)
    if event.kind is Kind.EXPAND:
        detail = say("story.expand_full" if is_full else "story.expand_row", **fields)
        return Sentence(
            "down",
            canvas.accent(line),
            say("story.expand" if queens else "story.expand_root", **fields),
            detail,
        )
    if event.kind is Kind.SOLUTION:
        main = say("story.solution", number=snapshot.solutions, **fields)
        return Sentence("star", theme.good, main, say("story.solved", tests=snapshot.tested))
    icon = "up" if line.frontier_is_path else "check"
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


def narrate_race(canvas: Canvas, state: State) -> Sentence:
    say, track, theme = canvas.say, state.track, canvas.theme
    snapshots = track.snapshots(state.position)

    def said(key: str, values: list[int], **fields: object) -> str:
        return say(
            f"race.{key}",
            **{line.name: value for line, value in zip(track.lines, values, strict=True)},
            **fields,
        )

    tests, found = max(each.tested for each in snapshots), [each.solutions for each in snapshots]
    if not state.position:
        is_invited = has_chrome(canvas, state) and not state.lesson
        return Sentence(
            "play", theme.ink, say("story.press" if is_invited else "race.start"), say("race.idea")
        )
    if not track.is_end(state.position):
        sizes = [line.frontier(each) for line, each in zip(track.lines, snapshots, strict=True)]
        return Sentence(
            "right", theme.ink, said("holding", sizes), said("found", found, tests=tests)
        )
    if track.first_only and any(found):
        main = said("first", [each.tested for each in snapshots])
        return Sentence("flag", theme.good, main, say("race.first_why"))
    peaks = [line.peak for line in track.lines]
    detail = say("race.same" if any(found) else "race.none", tests=tests, count=found[0])
    return Sentence("flag", theme.good, said("peaks", peaks), detail)
