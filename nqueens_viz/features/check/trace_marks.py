"""Marking a trace. Its first difference is explained as a wrong move in Practice would be."""

from dataclasses import replace
from typing import NamedTuple

from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.marking import Expected, Mistake, Report
from nqueens_viz.features.check.answers.patterns import pattern
from nqueens_viz.features.check.answers.traces import (
    WHOLE,
    Difference,
    Portion,
    Trace,
    first_difference,
    search_that_fits,
)
from nqueens_viz.features.practice.mode import Practice, WrongMove, WrongMoveKind
from nqueens_viz.features.practice.options import Rules
from nqueens_viz.features.practice.questions import Judge, question
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.cache import Problem, RunCache
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Kind
from nqueens_viz.specs.view_spec import Search
from nqueens_viz.state.state import State

MOST_LOOKED_AT = 2000  # the most steps examined between two placements


class MarkedTrace(NamedTuple):
    report: Report
    problem: Problem
    step: int  # the last step at which the trace is right
    wrong_move: WrongMove | None


def mark_trace(
    trace: Trace,
    problem: Problem,
    first_only: bool,
    limit: int,
    progress: Progress,
    portion: Portion = WHOLE,
) -> MarkedTrace:
    """Mark a trace against a search.
    `limit` caps the steps recorded. A doubtful line raises `BadInput`.
    """
    found = first_difference(trace, problem, first_only, progress, portion)
    if found.doubt:
        raise BadInput("answers.odd_node", line=found.doubt.line, text=excerpt(found.doubt.text))
    given, wanted = found.given, found.wanted
    unmarked = [trace.unmarked] if trace.unmarked else []
    if found.matched == portion.most_nodes:
        unmarked.append(message("check.unmarked_later", count=found.matched))
    report = Report(
        problem.puzzle, Expected.TRACE, found.matched, notes=trace.notes, unmarked=tuple(unmarked)
    )
    if not (given or wanted):
        return MarkedTrace(report, problem, found.wanted_step, None)
    runs = RunCache(max(limit, found.wanted_step))
    while runs.run(problem).final.step < found.wanted_step:
        runs = runs.further(problem, progress)
    wrong_move = _wrong_move(found, State(Search(problem.puzzle, problem.algorithm), runs=runs))
    name = Notation("one", problem.puzzle.n).node
    following = message("trace.next", node=name(wanted)) if wanted else message("trace.over")
    answer = given or Answer(0, "", ())
    mistake = Mistake(
        answer, message("trace.both", why=wrong_move.why, following=following), "trace"
    )
    hints = [pattern("first_only")] if found.ends_at_solution and not given else []
    if given and (other := search_that_fits(trace, problem, first_only, progress, portion)):
        hints = [pattern("other_search", flags=" ".join(flags_of(other, problem)))]
    report = replace(
        report,
        invalid=int(bool(given)),
        missing=int(not given),
        mistakes=(mistake,),
        patterns=tuple(hints),
    )
    return MarkedTrace(
        report, problem, wrong_move.step, wrong_move._replace(detail=wrong_move.detail or following)
    )


def flags_of(problem: Problem, beside: Problem) -> list[str]:
    """Return the algorithm and order flags in which `problem` differs from `beside`."""
    flags = ["-a", problem.algorithm] if problem.algorithm != beside.algorithm else []
    order = problem.puzzle.order
    return [*flags, "--order", order] if order != beside.puzzle.order else flags


def _wrong_move(found: Difference, state: State) -> WrongMove:
    """Return the mistake in a trace's line, by trying the moves it implies until one is refused."""
    last = found.wanted_step - bool(found.wanted)
    if not found.given:
        return WrongMove(WrongMoveKind.UNTESTED, last, message("trace.ends"))
    *above, column = found.given.columns
    parent, square = tuple(above), (len(above) + 1, column)
    if not all(map(state.puzzle.has, enumerate(found.given.columns, start=1))):
        return WrongMove(WrongMoveKind.TURN, found.agreed_step, message("trace.off_board"))

    def judge(step: int) -> Judge | None:
        mode = Practice((step,), Rules(all_solutions=True))
        practising = replace(state, mode=mode)
        asked = question(practising, mode)
        return Judge(practising, mode, asked) if asked else None

    steps = range(found.agreed_step, last + 1)
    expanding = {step: state.run.at(step).expanding for step in steps[-MOST_LOOKED_AT:]}
    for step, node in expanding.items():
        if node == parent and (at := judge(step)) and (wrong_move := at.queen_on(square)):
            return wrong_move
    if found.wanted and (at := judge(last)):
        taken = [step for step in expanding if state.run.at(step).kind is Kind.EXPAND]
        if state.run.tree.status(last, parent) in (Status.UNREACHED, Status.REJECTED):
            return WrongMove(WrongMoveKind.TURN, last, message("trace.no_parent"))
        if taken and taken[-1] > found.agreed_step and (before := judge(taken[-1] - 1)):
            return before.expand(parent) or WrongMove(
                WrongMoveKind.TURN, last, message("trace.no_parent")
            )
        if wrong_move := at.finished():
            return wrong_move
    return WrongMove(WrongMoveKind.TURN, last, message("trace.extra"))
