"""The verdict on a student's program. It comes from the result, and is never a guess.

The tree, where there is one, only tells what the output means: whether a board is an answer or
a step on the way, and whether the program stopped early or went through its search.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import islice

from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.marking import fault_of, true_total
from nqueens_viz.features.check.answers.reading import is_solution
from nqueens_viz.features.check.answers.remarks import Figure, Sureness
from nqueens_viz.features.student_program.judging.bugs import NO_COPY, reproduced_bug
from nqueens_viz.features.student_program.judging.output import (
    Printed,
    StudentTree,
    numbers_in,
    turned_copies,
)
from nqueens_viz.features.student_program.program import Result, Verdict
from nqueens_viz.features.student_program.running.found import Found
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.solutions import all_solutions, is_slow
from nqueens_viz.search.puzzle import Puzzle

# These errors come from the machine that a program runs on, and not from its search.
MISSING_HERE = ("ImportError", "ModuleNotFoundError", "FileNotFoundError", "TclError", "error")
COMMON_SIZES = range(1, 11)
FEWEST_IN_ORDER = 5  # this many boards are unlikely to be in order by chance


class End(Enum):
    FINISHED = auto()
    CRASHED = auto()
    BLOCKED = auto()  # it lacked input, a module or a file, or it gave up with an exit code
    LIMITED = auto()  # we stopped it


def end_of(found: Found, source_line: str) -> End:
    """Return how a program ended. `source_line` is the line at which it ended."""
    if not found.halt or found.halt.kind == "left":
        return End.FINISHED
    kind, _, _, error = found.halt
    reads_input = any(word in source_line for word in ("input(", "stdin", "argv"))
    is_bad_input = reads_input and error in ("ValueError", "IndexError")
    if found.lacks_arguments or is_bad_input or error in MISSING_HERE:
        return End.BLOCKED
    if kind in ("raised", "syntax", "recursion"):
        return End.CRASHED
    return End.BLOCKED if kind in ("input", "question", "exited") else End.LIMITED


@dataclass
class ProgramJudge:
    found: Found
    end: End
    printed: Printed
    tree: StudentTree | None
    is_n_sure: bool  # if False, N is only what the user expects
    progress: Progress

    def verdict(self) -> Verdict:
        verdict = self._of_illegal_boards() or self._of_false_count() or self._of_legal_boards()
        verdict = verdict or self._of_true_count() or self._of_no_solution() or self._no_verdict()
        return verdict._replace(cause=self.bug) if verdict.is_faulty else verdict

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.printed.n)

    @cached_property
    def total(self) -> int:
        return true_total(self.puzzle, self.progress)

    @cached_property
    def has_solution(self) -> bool:
        """Whether the board has a solution. This avoids counting, which can take minutes."""
        return is_slow(self.puzzle) or self.total > 0

    @cached_property
    def bug(self) -> str | None:
        is_whole = self.end is End.FINISHED and not self.found.is_cut
        return reproduced_bug(self.tree, self.printed) if self.tree and is_whole else None

    def _says(self, result: Result, key: str, *details: Message, **fields: object) -> Verdict:
        return Verdict(result, message(key, n=self.printed.n, **fields), details)

    # Illegal boards

    def _of_illegal_boards(self) -> Verdict | None:
        printed, tree = self.printed, self.tree
        illegal = sorted([*printed.attacked, *printed.misshapen], key=lambda each: each.line)
        if self.end is End.LIMITED:  # the last board may have been cut
            illegal = [each for each in illegal if each is not printed.boards[-1]]
        is_log = bool(tree and any(map(tree.is_in_mid_search, illegal + printed.unfinished)))
        if tree and not tree.attacked_parents and printed.legal:
            illegal = [each for each in illegal if not self._is_step(each, tree)]
        if not illegal:
            return self._of_smaller_board()
        if self.bug or (self._are_answers(illegal) and not (is_log and tree and tree.solutions)):
            first = illegal[0]
            fault = first.fault or fault_of(self.puzzle, first.columns)
            where = message(
                "verdict.output_line", line=first.line, text=excerpt(first.text), cause=fault
            )
            boards = len(illegal) + len(printed.legal)
            key = "verdict.illegal" if boards > 1 else "verdict.illegal_only"
            verdict = self._says(Result.WRONG, key, where, count=len(illegal), boards=boards)
            return verdict._replace(wrong_lines=frozenset(each.line for each in illegal))
        if self._ends_on_its_solution and printed.headings[-1] not in printed.headings[:-1]:
            return None
        return self._says(Result.UNREADABLE, "verdict.odd_board", line=illegal[0].line)

    def _of_smaller_board(self) -> Verdict | None:
        """Return UNREADABLE if the only short list may be an illegal answer for a smaller N."""
        if self.tree or not self.printed.legal or len(self.printed.unfinished) != 1:
            return None
        board = self.printed.unfinished[0]
        size = len(board.columns)
        is_whole = size >= 4 and sorted(board.columns) == [*range(1, size + 1)]
        if not is_whole or is_solution(board.columns, size):
            return None
        return self._says(Result.UNREADABLE, "verdict.odd_board", line=board.line)

    def _is_step(self, board: Answer, tree: StudentTree) -> bool:
        is_start = board is self.printed.boards[0] and not tree.placements_before(board)
        return is_start or tree.is_in_mid_search(board)

    @property
    def _ends_on_its_solution(self) -> bool:
        """Whether the only solution is the last board, as when a program prints each attempt."""
        printed = self.printed
        return len(printed.solutions) == 1 and printed.boards[-1] is printed.legal[-1]

    def _are_answers(self, illegal: list[Answer]) -> bool:
        """Return whether illegal boards are given as answers, and are not steps or misreadings."""
        printed, tree = self.printed, self.tree
        made_some = bool(tree and len(tree.full_boards) > len(tree.solutions))
        is_faulty = bool(tree and (tree.attacked_parents or not tree.solutions))
        if not (is_faulty or any(each in printed.attacked for each in illegal[:1])):
            return False
        if printed.legal:
            is_one_list = len(set(printed.headings[1:])) == 1 and not self._ends_on_its_solution
            return is_one_list and (made_some or not tree)
        has_ended = self.end is End.FINISHED or made_some
        return self.is_n_sure and has_ended and not printed.may_hide_boards

    # Counts

    @cached_property
    def claims(self) -> list[Figure]:
        """The printed numbers that are most likely to be the number of solutions."""
        counts = [] if self.printed.is_refused else self.printed.counts
        surest = max([Sureness.LIKELY, *(each.sureness for each in counts)])
        return [each for each in counts if each.sureness is surest]

    def _of_false_count(self) -> Verdict | None:
        printed = self.printed
        listed = len(printed.solutions)
        false = [each for each in self.claims if not self._is_true(each.number)]
        false = [each for each in false if not 0 < each.number == listed]  # it counts its list
        if not false or not (listed or any(each.number for each in false)):
            return None  # _of_no_solution judges a bare claim that there is no solution.
        claim = false[0]
        if len(false) == len(self.claims) and self._is_surely_false(claim):
            fields = {"stated": claim.number, "total": self.total}
            verdict = self._says(Result.WRONG, "verdict.false_count", **fields)
            return verdict._replace(wrong_lines=frozenset([claim.piece.line]))
        if listed and claim.sureness < Sureness.PLAIN:
            return None
        return self._says(Result.UNREADABLE, "verdict.odd_number", line=claim.piece.line)

    def _is_true(self, number: int) -> bool:
        """Return whether a number is the total for N, or for a smaller size that was searched."""
        others = [n for n in self.found.sizes if n < self.printed.n]
        return number in (self.total, *(true_total(Puzzle(n), self.progress) for n in others))

    def _is_surely_false(self, claim: Figure) -> bool:
        number, total, tree, printed = claim.number, self.total, self.tree, self.printed
        if self.end is End.LIMITED or (not number and 0 not in numbers_in(claim.piece.text)):
            return False  # Beside a solution, "no solution" may be about another case.
        if not self.is_n_sure and any(
            number == true_total(Puzzle(n), self.progress) for n in COMMON_SIZES
        ):
            return False
        if printed.legal and number == len(printed.legal):  # it counts a solution twice
            return len(self.found.sizes) <= 1 and claim.sureness is Sureness.PLAIN
        if number == self._families and not self.bug:
            return False
        is_near = number in (total - 1, total + 1, 2 * total, total / 2)
        is_only_line = not printed.boards and len(printed.counts) == 1
        counts_its_boards = (
            number in (len(tree.full_boards), len(tree.solutions)) if tree else is_only_line
        )
        return claim.sureness is Sureness.PLAIN or is_near or counts_its_boards or bool(self.bug)

    @cached_property
    def _families(self) -> int:
        """The number of solutions if rotations and reflections count as one."""
        return sum(1 for _ in all_solutions(self.puzzle, self.progress, only_distinct=True))

    @cached_property
    def states_total(self) -> bool:
        """Whether the program prints the true total.

        With unfamiliar wording, the number counts only if it can hardly mean anything else.
        """
        printed, tree = self.printed, self.tree
        if self.claims:
            return any(each.number == self.total for each in self.claims)
        if printed.boards or printed.is_refused or is_slow(self.puzzle):
            return False
        numbers = {number for each in printed.remarks for number in numbers_in(each.text)}
        is_alone = numbers - {printed.n} == {self.total} and not printed.may_hide_boards
        is_rare = self.total > 2 * MAX_N and bool(tree and len(tree.solutions) == self.total)
        return is_alone or (is_rare and self.total in numbers)

    def _of_true_count(self) -> Verdict | None:
        if not self.states_total or (self.has_solution and self._shows_empty_boards):
            return None
        key = "verdict.true_count" if self.total else "verdict.true_none"
        return self._says(Result.RIGHT, key, total=self.total)

    # Legal boards

    def _of_legal_boards(self) -> Verdict | None:
        count = len(self.printed.solutions)
        if not count:
            return None
        is_countable = count > 1 or not is_slow(self.puzzle)
        if is_countable and self.end is not End.LIMITED and count == self.total:
            return self._says(Result.RIGHT, "verdict.all", count=count)
        if self.states_total:
            return self._says(Result.RIGHT, "verdict.some_and_count", count=count, total=self.total)
        if self.end is End.LIMITED or (self.end is End.BLOCKED and count > 1):
            return self._no_verdict(message("verdict.legal_so_far", count=count))
        left_out = self._left_some_out()
        if left_out is None:
            return self._says(Result.UNREADABLE, "verdict.some", count=count, total=self.total)
        if not left_out:
            return self._says(Result.RIGHT, "verdict.first", count=count)
        fields = {"count": count, "total": self.total, "missing": self.total - count}
        return self._says(Result.INCOMPLETE, "verdict.left_out", *self._about_missing(), **fields)

    def _left_some_out(self) -> bool | None:
        """Return whether the program meant to list all solutions, or None if that is unclear."""
        solutions, tree = self.printed.solutions, self.tree
        if tree and tree.went_through:
            found, count = tree.solutions, len(solutions)
            if len(found) == count:
                return count > 1 or tree.searches_after(found[0]) or bool(self.bug)
            is_chosen = count == 1 and len(self.printed.legal) < len(found)
            return not (is_chosen or found[:count] in turned_copies(solutions))
        gives_total = any(each.sureness is Sureness.PLAIN for each in self.claims)
        if gives_total and tree and len(tree.nodes) == tree.n:
            return None  # It never turned back, so it may have stopped, or may lack an undo.
        if len(solutions) == 1 or (tree and len(tree.solutions) == len(solutions)):
            return False
        first = [*map(bytes, islice(all_solutions(self.puzzle, self.progress), len(solutions)))]
        if first in turned_copies(solutions):
            return None if self._is_explained_by_symmetry else False
        is_in_order = any(each == sorted(each) for each in turned_copies(solutions))
        return True if is_in_order and len(solutions) >= FEWEST_IN_ORDER else None

    @cached_property
    def _is_explained_by_symmetry(self) -> bool:
        copies = {board for each in turned_copies(self.printed.solutions) for board in each}
        return len(copies) == self.total

    def _about_missing(self) -> Iterator[Message]:
        yield message("verdict.symmetry" if self._is_explained_by_symmetry else "verdict.asymmetry")
        if self.tree and self.tree.has_given_queen:
            yield message("verdict.given_queen")

    # No boards

    @property
    def _shows_empty_boards(self) -> bool:
        """Whether the program ended its search and then printed unfinished boards as its answer."""
        printed, tree = self.printed, self.tree
        if not tree or self.end is not End.FINISHED:
            return False
        is_last = any(
            tree.placements_before(each) == len(tree.nodes) for each in printed.unfinished
        )
        is_log = any(map(tree.is_in_mid_search, printed.unfinished))
        return self.bug == NO_COPY or (is_last and not is_log and not printed.may_hide_boards)

    @property
    def _ends_on_a_bare_board(self) -> bool:
        """Whether no search was found, and the output ends with its only board, which is empty."""
        printed = self.printed
        if self.tree or self.found.lines or len(printed.boards) != 1 or printed.may_hide_boards:
            return False
        board = printed.boards[0]
        is_last = all(each.line <= board.line for each in printed.remarks)
        return is_last and board.placed == frozenset() and not printed.counts

    def _of_no_solution(self) -> Verdict | None:
        printed, tree = self.printed, self.tree
        says_none = any(not each.number for each in self.claims)
        is_over = self.end is End.FINISHED and not self.found.ended_at_window  # or it may draw
        has_ended = is_over or (says_none and self.end is not End.LIMITED)
        if not (has_ended and self.has_solution and self.is_n_sure):
            return None
        if tree and not tree.solutions:
            if tree.has_given_queen:
                return self._says(
                    Result.UNREADABLE, "verdict.none_beneath", message("verdict.given_queen")
                )
            is_silent = not (printed.may_hide_boards or printed.counts)
            is_shown = len(tree.nodes) > 1 and tree.went_through and not tree.may_only_test_last_row
            is_wrong = says_none or bool(self.bug) or (is_silent and is_shown)
        else:
            shows_none = self._shows_empty_boards or (is_over and self._ends_on_a_bare_board)
            is_wrong = shows_none or (says_none and not printed.may_hide_boards)
        return self._says(Result.WRONG, "verdict.no_solution") if is_wrong else None

    def _no_verdict(self, *details: Message) -> Verdict:
        return no_verdict(self.found, self.end, self.tree, *details)


def no_verdict(found: Found, end: End, tree: StudentTree | None, *details: Message) -> Verdict:
    """Return an UNREADABLE verdict that says why, and how many solutions the search reached."""
    if tree:
        details += (message("verdict.reached", count=len(tree.solutions)),)
    if end is End.LIMITED:
        key = "verdict.limited"
    elif end is End.BLOCKED:
        key = "verdict.blocked"
    else:
        key = "verdict.unread" if found.output.strip() else "verdict.silent"
    return Verdict(Result.UNREADABLE, message(key), details)
