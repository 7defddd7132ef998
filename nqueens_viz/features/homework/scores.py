"""The score of one piece of work, and the sentence that explains it."""

from math import floor
from typing import NamedTuple

from nqueens_viz.answers.pieces import tidied
from nqueens_viz.answers.traces import NodeList
from nqueens_viz.coursework.hand_in import HandIn
from nqueens_viz.coursework.sheets import Sheet
from nqueens_viz.features.homework.typed_answer import best_match
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.moments.moment import Search
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.search.events import Event, Kind
from nqueens_viz.state.task_marks import MOST_STEPS_ASKED, replay
from nqueens_viz.state.trace_marks import mark_trace

FULL_MARKS = 100


class Score(NamedTuple):
    score: int
    feedback: Message
    is_finished: bool = True
    code: HandIn | None = None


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
    score = FULL_MARKS * done.right // done.asked
    return Score(score, in_turn(*said), done.answered == done.asked, code)


def score_typed(text: str, search: Search, sheet: Sheet | None) -> Score:
    """Score a typed copy of a sheet. Any other text raises BadInput, and never scores 0."""
    if not text.strip():
        raise BadInput("work.empty")
    problem = Problem(search.algorithm, search.puzzle)
    events = _task_events(problem, search.first_only)
    match = best_match(tidied(text), search.puzzle, events, sheet)
    if match.share == 1:
        said = [message("feedback.trace_right", total=match.wanted)]
        return Score(FULL_MARKS, in_turn(*said, *[message("feedback.goes_on")] * match.goes_on))
    trace = NodeList(match.nodes, search.puzzle.n)
    report = mark_trace(trace, problem, search.first_only, MOST_STEPS_ASKED, ignore_progress).report
    said = [message("feedback.trace_shared", right=match.shared, total=match.wanted)]
    if extra := max(len(match.nodes) - match.wanted, 0):
        said.append(message("feedback.trace_longer", count=extra))
    said += [message("feedback.trace_differs", number=report.valid + 1), report.mistakes[0].cause]
    is_finished = len(match.nodes[-1].columns) == search.puzzle.n or match.goes_on
    return Score(floor(FULL_MARKS * match.share), in_turn(*said), is_finished)


def in_turn(first: Message, *rest: Message) -> Message:
    return message("feedback.both", first=first, second=in_turn(*rest)) if rest else first


def _task_events(problem: Problem, first_only: bool) -> list[Event]:
    events: list[Event] = []
    for event in problem.search.search(problem.puzzle):
        events.append(event)
        if first_only and event.kind is Kind.SOLUTION:
            break
        if len(events) > MOST_STEPS_ASKED:
            raise BadInput("work.other_task")
    return events
