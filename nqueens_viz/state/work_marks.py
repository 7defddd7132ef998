"""The score of one piece of work, and the sentence that explains it."""

import re
from itertools import islice
from typing import NamedTuple

from nqueens_viz.answers.form import Answer
from nqueens_viz.answers.pieces import tidied
from nqueens_viz.answers.traces import Trace
from nqueens_viz.coursework.hand_in import HandIn
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.moments.moment import Search
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.search.events import Kind
from nqueens_viz.state.task_marks import MOST_STEPS_ASKED, replay
from nqueens_viz.state.trace_marks import mark_trace

FULL_MARKS = 100
_ID_LINE = re.compile(r"\A\s*[0-9]{3,}[ \t]*$", re.M)  # a first node has one queen, so it is none


class Score(NamedTuple):
    score: int
    feedback: Message


def score_code(code: HandIn, search: Search) -> Score:
    done = replay(search, code.answers)
    if not done.asked or len(code.answers) > done.asked:
        raise BadInput("work.other_task")
    said = [message("feedback.right", right=done.right, asked=done.asked)]
    if done.helped:
        said.append(message("feedback.helped", count=done.helped))
    if done.answered < done.asked:
        said.append(message("feedback.unanswered", count=done.asked - done.answered))
    if done.first_slip:
        said.append(message("feedback.slip", number=done.first_slip[0], why=done.first_slip[1]))
    return Score(FULL_MARKS * done.right // done.asked, in_turn(*said))


def score_typed(text: str, search: Search) -> Score:
    """Of a trace, or a table of expansions. Anything else is refused, and never scores 0."""
    if not text.strip():
        raise BadInput("work.empty")
    trace = _trace(_ID_LINE.sub("", tidied(text)), search.puzzle.n)
    problem = Problem(search.algorithm, search.puzzle)
    if not _is_search([*islice(trace.nodes(), MOST_STEPS_ASKED)]):
        raise BadInput("work.not_understood")
    total = _nodes_placed(problem, search.first_only)
    report = mark_trace(trace, problem, search.first_only, MOST_STEPS_ASKED, ignore_progress).report
    if report.valid == total:
        said = message("feedback.trace_right", total=total)
        return Score(
            FULL_MARKS, in_turn(said, message("feedback.goes_on")) if report.mistakes else said
        )
    key = "feedback.trace_part" if report.valid else "feedback.trace_none"
    said = message(key, right=report.valid, total=total)
    return Score(FULL_MARKS * report.valid // total, in_turn(said, report.mistakes[0].cause))


def _trace(text: str, n: int) -> Trace:
    try:
        return Trace(text, n)
    except BadInput as error:
        if error.message.key == "answers.no_trace":  # which tells a programmer what to print
            raise BadInput("work.not_understood") from None
        raise


def in_turn(first: Message, *rest: Message) -> Message:
    return message("feedback.both", first=first, second=in_turn(*rest)) if rest else first


def _is_search(nodes: list[Answer]) -> bool:
    """A stray number reads as a node too. In a search, most nodes grow from an earlier one."""
    seen: set[tuple[int, ...]] = set()
    children = 0
    for node in nodes:
        children += node.columns[:-1] in seen
        seen.add(node.columns)
    deeper = sum(len(node.columns) > 1 for node in nodes)
    if children:
        return children > 1 or 2 * children >= deeper
    # One that has barely begun must be plainly nodes: (1), then (2).
    is_plain = all(node.text[:1] in "([" or len(nodes) > 1 for node in nodes)
    has_words = any(sign.isalpha() for node in nodes for sign in node.text)
    return bool(nodes) and len(nodes[0].columns) == 1 and is_plain and not has_words


def _nodes_placed(problem: Problem, first_only: bool) -> int:
    placed = 0
    for step, event in enumerate(problem.search.search(problem.puzzle)):
        if first_only and event.kind is Kind.SOLUTION:
            break
        if step > MOST_STEPS_ASKED:
            raise BadInput("work.other_task")
        placed += event.kind is Kind.PLACE
    return placed
