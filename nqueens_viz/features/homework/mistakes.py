"""What the class got wrong: the kinds of mistake, ranked by how many students made them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from nqueens_viz.features.practice.mode import Practice, WrongMove, WrongMoveKind
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.algorithms import ALGORITHMS, Frontier
from nqueens_viz.specs.view_spec import Search

# The kind of a mistake, by the sentence that explains it. Each needs `class_mistake.KIND`.
KINDS = {
    "wrong_move.diagonal": "diagonal",
    "wrong_move.column": "column",
    "wrong_move.blocked": "blocked",
    "wrong_move.wipeout": "wipeout",
    "wrong_move.later": "skipped",
    "wrong_move.tried": "repeated",
    "wrong_move.untested": "too_soon",
    "wrong_move.is_cut": "missed_cut",
    "wrong_move.hopeless": "missed_cut",
    "wrong_move.not_cut": "wrong_cut",
    "wrong_move.only_paid": "only_paid",
    "wrong_move.other_sum": "wrong_sum",
    "wrong_move.worse_bound": "worse_bound",
    "wrong_move.shallower": "tie",
    "wrong_move.further_right": "tie",
    "trace.ends": "unfinished",
    "trace.no_parent": "no_parent",
}


class Example(NamedTuple):
    """One mistake, with all that is needed to show it, and nothing that names the student."""

    search: Search
    mode: Practice  # its feedback is the mistake

    @property
    def wrong_move(self) -> WrongMove:
        assert self.mode.feedback
        return self.mode.feedback

    @property
    def kind(self) -> str:
        wrong_move = self.wrong_move
        if wrong_move.why.key in KINDS:
            return KINDS[wrong_move.why.key]
        if wrong_move.is_last_in_line:
            is_queue = ALGORITHMS[self.search.algorithm].frontier is Frontier.QUEUE
            return "newest" if is_queue else "oldest"
        if wrong_move.kind is WrongMoveKind.HEAD:
            return "out_of_turn"
        return "stop" if wrong_move.kind is WrongMoveKind.STOP else "other"


class ClassMistake(NamedTuple):
    students: int
    example: Example

    @property
    def name(self) -> Message:
        return message(f"class_mistake.{self.example.kind}")

    @property
    def summary(self) -> Message:
        return message("mark.mistake", count=self.students, mistake=self.name)


def ranked(by_student: Iterable[Sequence[Example]]) -> list[ClassMistake]:
    """Return each kind of mistake, the commonest first. A student counts once for each kind."""
    examples: dict[str, list[Example]] = defaultdict(list)
    for mistakes in by_student:
        for kind, first in {each.kind: each for each in reversed(mistakes)}.items():
            examples[kind].append(first)
    found = [ClassMistake(len(each), each[0]) for _, each in sorted(examples.items())]
    return sorted(found, key=lambda each: -each.students)
