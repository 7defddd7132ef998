"""What practice asks, and why a move is wrong. The answers are the generator's next events."""

import zlib
from typing import NamedTuple

from nqueens_viz.features.practice.mode import Practice, WrongMove, WrongMoveKind, past_forced
from nqueens_viz.files.trace_table import frontier_ends
from nqueens_viz.language.catalogue import message
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import best_sum
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Event, Kind, Queens, Reason, Square
from nqueens_viz.search.puzzle import attacking_pairs, attacks
from nqueens_viz.state.mode import MOST_ON_OFFER
from nqueens_viz.state.state import State
from nqueens_viz.state.sums import bound_sum


class Question(NamedTuple):
    step: int  # the step at which it is asked
    answer: Event
    then: int  # the step that the right move leads to
    node: Queens  # the node whose children are being tried
    tried: Queens  # the node's columns that have already been tried
    is_about_bound: bool = False  # a safe child is shown, to be kept or cut
    wants_bound: bool = False  # before that, its bound is to be typed
    is_stop: bool = False  # no live node can beat the best


def question(state: State, mode: Practice) -> Question | None:
    """Return the current question, or None when the practice is over."""
    asked = _next_move(state, mode)
    if not mode.rules.asks_bounds(state.puzzle):
        return asked
    if not asked:
        end = state.run.final
        stop = Question(end.step, Event(Kind.EXPAND, ()), mode.steps[-1], (), (), is_stop=True)
        return stop if end.frontier and not mode.stage and not state.timeline.is_cut_short else None
    if asked.answer.kind not in (Kind.PLACE, Kind.REJECT):
        return asked
    # Each child has up to three questions: its square, its bound and, once a solution is known,
    # whether to keep or cut it.
    placement, here = Event(Kind.PLACE, asked.answer.queens), mode.steps[-1]
    square = asked._replace(answer=placement, then=here, is_about_bound=False)
    then = here if asked.is_about_bound else asked.then
    bound = asked._replace(then=then, is_about_bound=True, wants_bound=True)
    return (square, bound, asked)[min(mode.stage, 2)]


def _next_move(state: State, mode: Practice) -> Question | None:
    run = state.run
    step = past_forced(run, mode.steps[-1], mode.rules)
    now = run.at(step)
    # With costs, go on past the first solution, because cuts only begin after it.
    stops_at_first = not (mode.rules.all_solutions or run.puzzle.costs)
    has_moved = len(mode.steps) > 1 or step > mode.steps[0]
    has_found_one = has_moved and now.kind is Kind.SOLUTION
    if step == run.final.step or (stops_at_first and has_found_one):
        return None
    skipped = (Kind.SOLUTION,) if mode.rules.every_test else (Kind.SOLUTION, Kind.REJECT)
    node = now.expanding or ()
    last_turn = run.puzzle.turns(now.queens)[len(node)] if len(now.queens) > len(node) else 0
    tried = run.puzzle.column_order[:last_turn]
    for then in range(step + 1, run.final.step + 1):
        event = run.at(then).event
        is_cut = bool(event and event.kind is Kind.REJECT and event.reason is Reason.BOUND)
        if event and (is_cut or event.kind not in skipped):
            is_solved = then < run.final.step and run.at(then + 1).kind is Kind.SOLUTION
            has_best = best_sum(run, now) is not None and not mode.rules.every_test
            is_about_bound = has_best and (is_cut or event.kind is Kind.PLACE)
            return Question(step, event, then + is_solved, node, tried, is_about_bound)
    # Only rejects are left: DFS's root has no backtrack of its own.
    return Question(step, Event(Kind.BACKTRACK, ()), run.final.step, node, tried)


def hides_order(state: State) -> bool:
    """Return whether to hide the queue's order, because Practice will ask which node is next."""
    if not (isinstance(state.mode, Practice) and state.hides_answers):
        return False
    return state.run.algorithm.has_queue and bool(question(state, state.mode))


def on_offer(state: State) -> list[Queens]:
    """Return live nodes from both ends of the queue, in an order that hides which is the head."""
    nodes, _ = frontier_ends(state.run.frontier(state.snapshot.step), MOST_ON_OFFER // 2)
    return sorted(nodes, key=lambda queens: zlib.crc32(bytes(queens)))


class Judge:
    """A checker of moves. Each public method takes a move, and returns its mistake or None."""

    def __init__(self, state: State, mode: Practice, asked: Question) -> None:
        self.state, self.mode, self.asked = state, mode, asked
        self.answer, self.row = asked.answer, len(asked.node) + 1
        self.notation = Notation(state.settings.notation, state.puzzle.n)

    def _wrong_move(
        self,
        kind: WrongMoveKind,
        key: str,
        square: Square | None = None,
        attacker: int | None = None,
    ) -> WrongMove:
        notation, (row, column) = self.notation, square or (self.row, 1)
        names = {"row": notation.row(row), "column": notation.column(column)}
        why = message(f"wrong_move.{key}", **names, attacker=notation.row(attacker or row))
        return WrongMove(
            kind, self.asked.step, why, square, attacker if kind is WrongMoveKind.ATTACKED else None
        )

    def _with_sum(self, key: str, queens: Queens, square: Square | None = None) -> WrongMove:
        best = best_sum(self.state.run, self.state.snapshot)
        why, detail = message(f"wrong_move.{key}"), bound_sum(self.state.puzzle, queens, best)
        return WrongMove(WrongMoveKind.BOUND, self.asked.step, why, square, None, detail)

    def _refusal(self, square: Square) -> WrongMove | None:
        """Return why the search would not put a queen there, ignoring the bound, or None."""
        puzzle, child = self.state.puzzle, (*self.asked.node, square[1])
        if not (conflict := puzzle.conflict(self.asked.node, square[1])):
            return None
        if conflict.reason is Reason.WIPEOUT:
            wrong_move = self._wrong_move(
                WrongMoveKind.ATTACKED, "wipeout", square, puzzle.wiped_row(child)
            )
            # The row that it names has no queen to point at.
            return wrong_move._replace(attacker=None)
        if conflict.attacker and puzzle.prune == "none":
            return self._wrong_move(WrongMoveKind.ATTACKED, "fails", square)
        return self._wrong_move(WrongMoveKind.ATTACKED, conflict.reason, square, conflict.attacker)

    def _out_of_turn(self) -> WrongMove | None:
        if self.asked.is_stop:
            return self._wrong_move(WrongMoveKind.STOP, "stop_now")
        if self.answer.kind is Kind.BACKTRACK and self.answer.reason is Reason.BOUND:
            return self._with_sum("hopeless", self.asked.node)
        if self.answer.kind is Kind.EXPAND:
            return self._wrong_move(WrongMoveKind.TURN, "take_a_node")
        return (
            self._wrong_move(WrongMoveKind.TURN, "board_full")
            if self.row > self.state.puzzle.n
            else None
        )

    def queen_on(self, square: Square) -> WrongMove | None:
        row, column = square
        if wrong_move := self._out_of_turn():
            return wrong_move
        if row != self.row:
            return self._wrong_move(WrongMoveKind.TURN, "other_row")
        if self.answer == Event(Kind.PLACE, (*self.asked.node, column)):
            return None
        if wrong_move := self._refusal(square):
            return wrong_move
        if self.answer.queens == (*self.asked.node, column):
            return self._with_sum("is_cut", self.answer.queens, square)
        return self._wrong_move(
            WrongMoveKind.ORDER, "tried" if column in self.asked.tried else "later", square
        )

    def finished(self) -> WrongMove | None:
        if self.answer.kind is Kind.BACKTRACK:
            return None
        if wrong_move := self._out_of_turn():
            return wrong_move
        # The student must find the square.
        return self._wrong_move(WrongMoveKind.UNTESTED, "untested")

    def expand(self, queens: Queens) -> WrongMove | None:
        if self.answer.kind is not Kind.EXPAND:
            return self._wrong_move(WrongMoveKind.TURN, "not_finished")
        if self.asked.is_stop:
            return self._out_of_turn()
        if queens == self.answer.queens:
            return None
        is_live = self.state.run.tree.status(self.state.position, queens) is Status.LIVE
        if not is_live:
            return self._wrong_move(WrongMoveKind.HEAD, "not_live")
        run, step = self.state.run, self.asked.step
        if run.algorithm.frontier is not Frontier.PRIORITY_QUEUE:
            why, is_last = run.algorithm.word("not_head"), queens == run.frontier(step)[-1]
            return WrongMove(WrongMoveKind.HEAD, step, why, node=queens, is_last_in_line=is_last)
        bound, better = (self.state.puzzle.bound(each) for each in (queens, self.answer.queens))
        why = message("wrong_move.worse_bound", bound=bound, better=better)
        if bound == better:
            why = message(
                "wrong_move.shallower"
                if len(queens) < len(self.answer.queens)
                else "wrong_move.further_right"
            )
        return WrongMove(WrongMoveKind.HEAD, step, why, node=queens)

    def bound(self, number: int) -> WrongMove | None:
        puzzle, child = self.state.puzzle, self.answer.queens
        if number == puzzle.bound(child):
            return None
        if number == puzzle.paid(child):
            return self._wrong_move(WrongMoveKind.BOUND, "only_paid")
        return WrongMove(
            WrongMoveKind.BOUND, self.asked.step, message("wrong_move.other_sum", given=number)
        )

    def stop(self) -> WrongMove | None:
        is_root_finished = self.answer == Event(Kind.BACKTRACK, ())
        if self.asked.is_stop or (is_root_finished and not self.state.algorithm.has_queue):
            return None
        if self.state.algorithm.frontier is not Frontier.PRIORITY_QUEUE:
            return self._wrong_move(WrongMoveKind.STOP, "goes_to_the_end")
        if self.answer.kind is Kind.EXPAND:
            return self._wrong_move(WrongMoveKind.STOP, "may_be_beaten")
        return self._wrong_move(WrongMoveKind.STOP, "finish_first")

    def _no_test(self) -> WrongMove | None:
        if self.answer.kind in (Kind.PLACE, Kind.REJECT):
            return None
        return self._out_of_turn() or self._wrong_move(WrongMoveKind.TURN, "all_tested")

    def safe(self) -> WrongMove | None:
        return self._no_test() or self.queen_on((self.row, self.answer.queens[-1]))

    def refused(self, attacker: int | None) -> WrongMove | None:
        """Judge a claim that the square is rejected.
        `attacker` may be any real attacker, or None.
        """
        if wrong_move := self._no_test():
            return wrong_move
        square = (self.row, self.answer.queens[-1])
        queens, reason = self.answer.queens, self.answer.reason
        if self.answer.kind is Kind.PLACE:
            if attacker is None and best_sum(self.state.run, self.state.snapshot) is not None:
                return self._with_sum("not_cut", queens, square)
            is_unchecked = self.state.puzzle.prune == "none" and self.row < self.state.puzzle.n
            return self._wrong_move(
                WrongMoveKind.VERDICT, "unchecked" if is_unchecked else "is_safe", square
            )
        if reason is Reason.BLOCKED:
            return self._wrong_move(WrongMoveKind.VERDICT, "blocked", square) if attacker else None
        if reason in (Reason.BOUND, Reason.WIPEOUT):
            return (
                self._wrong_move(WrongMoveKind.VERDICT, "not_attacked", square)
                if attacker
                else None
            )
        if self.state.puzzle.prune == "none":  # any pair will do, or none named
            pairs = attacking_pairs(set(enumerate(queens, start=1)))
            is_in_pair = attacker is None or any(
                attacker in (one[0], other[0]) for one, other in pairs
            )
            return (
                None
                if is_in_pair
                else self._wrong_move(WrongMoveKind.VERDICT, "peaceful", square, attacker)
            )
        if attacker is None or attacks((attacker, self.asked.node[attacker - 1]), square):
            return None
        return self._wrong_move(WrongMoveKind.VERDICT, "other_attacker", square, attacker)
