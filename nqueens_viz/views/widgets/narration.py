"""The sentence that says what just happened, and why."""

import re
from itertools import takewhile
from typing import NamedTuple

from nqueens_viz.drawing.shapes import Color
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import (
    Ending,
    Run,
    Snapshot,
    best_solution,
    best_sum,
    starting_edge,
    why_cut_short,
)
from nqueens_viz.search.book_numbers import vectors_beneath
from nqueens_viz.search.events import Event, Kind, Queens, Reason
from nqueens_viz.search.puzzle import first_clash
from nqueens_viz.specs.names import Switch
from nqueens_viz.state import playback
from nqueens_viz.state.state import State
from nqueens_viz.state.sums import bound_sum
from nqueens_viz.views.widgets.canvas import Canvas

LONGEST_WITH_SPACES = 8  # queens; a longer node is written in the short form


class Sentence(NamedTuple):
    icon: str
    color: Color
    main: str
    detail: str = ""
    reply: str | None = None  # a third line, in the icon's colour; "" keeps its space
    facts: str = ""  # the part of the detail that must stay when the rest has no space


def narrate(canvas: Canvas, state: State) -> Sentence:
    run, snapshot, say = state.run, state.snapshot, canvas.say
    if run.failure and snapshot == run.final:
        return cut_short(canvas, run)
    if not snapshot.event:
        goal = "most" if run.puzzle.maximize else "least"
        start = f"story.start_{goal}" if run.puzzle.costs else "story.start"
        main = say(start, n=state.puzzle.n)
        if state.is_welcome:
            main = say("story.ready", name=say(run.algorithm.word("name")))
        return Sentence("queen", canvas.accent, main, say(run.algorithm.word("idea")))
    if playback.is_too_quick_to_read(state):
        return summary(canvas, state)
    if not state.timeline.is_end(state.position):
        sentence = event_sentence(canvas, run, snapshot, snapshot.event)
        if snapshot.kind is Kind.REJECT and state.shows(Switch.UNPRUNED):
            count = vectors_beneath(run.puzzle, len(snapshot.queens))
            total = vectors_beneath(run.puzzle, 0)
            return sentence._replace(detail=say("story.ruled_out", count=count, total=total))
        return sentence
    if state.timeline.sides[0].stops_at_first:
        sentence = event_sentence(canvas, run, snapshot, snapshot.event)
        key = "story.first_with_costs" if run.puzzle.costs else "story.first_only"
        return sentence._replace(detail=say(key, tests=snapshot.tested))
    return conclusion(canvas, state)


def summary(canvas: Canvas, state: State) -> Sentence:
    """Return a sentence that changes about once a second, for play too quick to read by steps."""
    say, run, now = canvas.say, state.run, state.snapshot
    node = now.queens if now.expanding is None else now.expanding
    if run.algorithm.frontier is Frontier.QUEUE:
        main = say("story.on_level", level=len(node), waiting=now.frontier)
    elif starting_edge(run):
        main = say("story.beneath", node=node_name(canvas, node[: _steady_depth(state)]))
    elif run.algorithm.has_queue:
        main = say("story.going_on", waiting=now.frontier)
    else:
        main = say("story.placing")
    best = best_sum(run, now)
    if best is None:
        detail = say("story.found", count=now.solutions)
    else:
        detail = say("story.best", best=best)
    return Sentence("queen", canvas.accent, main, detail)


def _steady_depth(state: State) -> int:
    """Return the deepest level whose nodes each last a second or more at this speed."""
    seconds = state.run.final.step / playback.speed(state)
    steady = takewhile(lambda nodes: 0 < nodes <= seconds, state.run.tree.levels[1:])
    return max(len([*steady]), 1)


def conclusion(canvas: Canvas, state: State) -> Sentence:
    """Return the sentence for the end of a whole run."""
    say, theme = canvas.say, canvas.theme
    run, final = state.run, state.run.final
    if run.ending is Ending.CUT_SHORT:
        return cut_short(canvas, run)
    proof = say(run.algorithm.word("proof"))
    if not final.solutions:
        return Sentence("flag", theme.ink, say("story.no_solution"), proof)
    if not (best := best_solution(run, final)):
        return Sentence("flag", theme.good, say("story.finished", count=final.solutions), proof)
    goal = "most" if run.puzzle.maximize else "least"
    cost = run.puzzle.paid(best)
    proof = say("story.all_cut", best=cost)
    if final.frontier:
        head = run.puzzle.bound(run.frontier(final.step)[0])
        proof = say(f"story.left_over_{goal}", count=final.frontier, bound=head, best=cost)
    main = say(f"story.optimum_{goal}", best=cost, node=node_name(canvas, best))
    return Sentence("flag", theme.good, main, proof)


def cut_short(canvas: Canvas, run: Run) -> Sentence:
    detail = canvas.say("story.cut_short_why", count=run.final.solutions)
    if (best := best_sum(run, run.final)) is not None:
        detail = canvas.say("story.cut_short_best", best=best)
    return Sentence("question", canvas.theme.bad, canvas.say(why_cut_short(run)), detail)


def node_name(canvas: Canvas, queens: Queens) -> str:
    if len(queens) <= LONGEST_WITH_SPACES:
        return canvas.notation.node(queens)
    return f"({canvas.notation.short_node(queens)})"


def event_sentence(canvas: Canvas, run: Run, snapshot: Snapshot, event: Event) -> Sentence:
    """Return the sentence for an event. With costs, its second line gives any bound's sum."""
    say, puzzle, queens = canvas.say, run.puzzle, event.queens
    sentence = _sentence(canvas, run, snapshot, event)
    if not puzzle.costs:
        return sentence
    if event.kind is Kind.SOLUTION:
        main = say("story.new_best", node=node_name(canvas, queens), best=puzzle.paid(queens))
        if snapshot.solutions == 1:
            return sentence._replace(main=main, detail=say("story.first_best"))
        last = puzzle.paid(run.solutions[snapshot.solutions - 2])
        return sentence._replace(main=main, detail=say("story.beats", best=last))
    if event.kind in (Kind.PLACE, Kind.EXPAND) or event.reason is Reason.BOUND:
        return sentence._replace(detail=say(bound_sum(puzzle, queens, best_sum(run, snapshot))))
    return sentence


def _sentence(canvas: Canvas, run: Run, snapshot: Snapshot, event: Event) -> Sentence:
    say, theme, notation = canvas.say, canvas.theme, canvas.notation
    queens = event.queens
    is_full = len(queens) == run.puzzle.n
    fields = {
        "node": node_name(canvas, queens),
        "row": notation.row(len(queens)),
        "below": notation.row(len(queens) + 1),
        "column": notation.column(queens[-1]) if queens else "",
    }

    def own(key: str) -> str:
        return say(run.algorithm.word(key, **fields))

    if event.reason is Reason.BOUND:
        key = "story.bound" if event.kind is Kind.REJECT else "story.hopeless"
        return Sentence("minus", theme.bad, say(key, **fields))
    if event.reason is Reason.WIPEOUT:
        wiped = notation.row(run.puzzle.wiped_row(queens) or 1)
        main = say("story.wipeout", wiped=wiped, **fields)
        return Sentence("cross", theme.bad, main, say("story.wipeout_why"))
    if event.attacker and run.puzzle.prune == "none" and (clash := first_clash(queens)):
        row, _ = clash
        rows = {"attacker": notation.row(event.attacker), "row": notation.row(row)}
        why = _why_rejected(canvas, event._replace(queens=queens[:row]))
        return Sentence("cross", theme.bad, say(f"story.fails_{event.reason}", **rows), why)
    if event.kind is Kind.REJECT:
        attacker = notation.row(event.attacker or 1)
        main = say(f"story.{event.reason}", attacker=attacker, **fields)
        return Sentence("cross", theme.bad, main, _why_rejected(canvas, event))
    if event.kind is Kind.PLACE:
        is_at_once = run.puzzle.is_goal_at_birth(queens) and snapshot.expanding != queens
        placed = "placed_last" if is_full else "placed"
        detail = say("story.goal") if is_at_once else own(placed)
        main = own("place")
        if run.puzzle.prune == "none":
            main = say("story.passes" if is_full else "story.unchecked", **fields)
        elif run.puzzle.prune == "forward" and not is_full:
            main = say("story.leaves_room", **fields)
        return Sentence("plus", canvas.accent, main, detail)
    if event.kind is Kind.EXPAND:
        detail = say("story.expand_full" if is_full else "story.expand_row", **fields)
        main = own("expand" if queens else "expand_root")
        if run.algorithm.frontier is Frontier.PRIORITY_QUEUE and queens and not run.puzzle.costs:
            main = say("story.expand_deepest", **fields)
        return Sentence("down", canvas.accent, main, detail)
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
    equation = "|{} − {}| = |{} − {}|".format(*rows, *columns)
    return canvas.say("story.diagonal_why", sum=equation)


def capitalised(text: str) -> str:
    """Return the text with a capital first letter, unless it starts with a file's name."""
    is_file_name = re.match(r"\S+\.\w", text)
    return text if is_file_name else text[:1].upper() + text[1:]


def side_name(canvas: Canvas, state: State, index: int) -> str:
    """Return a side's name for use mid-sentence, with pruning and order if either's is unusual."""
    say, problem = canvas.say, state.problems[index]
    names_pruning = any(each.puzzle.prune != "constraint" for each in state.problems)
    names_order = any(each.puzzle.order != "left" for each in state.problems)
    if problem.made or not (names_pruning or names_order):
        return say(problem.search.word("inline"))
    name = say(problem.search.word("brief"))
    if names_order:
        name = say(f"ordered.{problem.puzzle.order}", name=name)
    return say(f"pruned.{problem.puzzle.prune}", name=name) if names_pruning else name
