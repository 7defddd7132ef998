"""Scoring one piece of work: a hand-in code, or a typed copy of a sheet."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.traces import NodeList
from nqueens_viz.features.check.trace_marks import mark_trace
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.features.homework.mistakes import Example
from nqueens_viz.features.homework.typed_answer import best_match
from nqueens_viz.features.practice.attempts import MOST_STEPS_ASKED, replay
from nqueens_viz.features.practice.hand_in import HandIn
from nqueens_viz.features.practice.mode import Practice
from nqueens_viz.features.practice.options import Rules
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.search.events import Event, Kind
from nqueens_viz.specs.view_spec import Search

FULL_MARKS = 100
SCORES_KEPT = 1000  # the window marks the class again after each of the lecturer's decisions


class Score(NamedTuple):
    score: int
    feedback: Message
    is_finished: bool = True
    code: HandIn | None = None
    mistakes: tuple[Example, ...] = ()  # of a typed answer only the first, which causes the rest


@lru_cache(SCORES_KEPT)
def score_code(code: HandIn, search: Search) -> Score:
    done = replay(search, code.answers)
    if not done.asked or len(code.answers) > done.asked:
        raise BadInput("work.other_task")
    said = [message("feedback.right", right=done.right, asked=done.asked)]
    if done.helped:
        said.append(message("feedback.helped", count=done.helped))
    if done.answered < done.asked:
        said.append(message("feedback.unanswered", count=done.asked - done.answered))
    mistakes = tuple(Example(search, mode) for mode in done.mistakes.values())
    if mistakes:
        why = mistakes[0].wrong_move.why
        said.append(message("feedback.first_mistake", number=min(done.mistakes), why=why))
    score = FULL_MARKS * done.right // done.asked
    return Score(score, in_turn(*said), done.answered == done.asked, code, mistakes)


@lru_cache(SCORES_KEPT)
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
    marked = mark_trace(trace, problem, search.first_only, MOST_STEPS_ASKED, ignore_progress)
    own = [each for each in match.nodes if each.line]  # without the start that the sheet prints
    begins_wrongly = marked.report.valid == len(match.nodes) - len(own)
    if begins_wrongly and own and (1, *own[0].columns) in search.puzzle.closed:
        trace = NodeList(own, search.puzzle.n)  # the student began afresh, on a blocked square
        marked = mark_trace(trace, problem, search.first_only, MOST_STEPS_ASKED, ignore_progress)
    report = marked.report
    mode = Practice((marked.step,), Rules(all_solutions=True), feedback=marked.wrong_move)
    said = [message("feedback.trace_shared", right=match.shared, total=match.wanted)]
    if extra := max(len(match.nodes) - match.wanted, 0):
        said.append(message("feedback.trace_longer", count=extra))
    said += [message("feedback.trace_differs", number=report.valid + 1), report.mistakes[0].cause]
    is_finished = len(match.nodes[-1].columns) == search.puzzle.n or match.goes_on
    score = floor(FULL_MARKS * match.share)
    return Score(score, in_turn(*said), is_finished, mistakes=(Example(search, mode),))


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
