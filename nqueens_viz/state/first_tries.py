"""A student's moves as the numbers that the record and a hand-in code hold."""

from nqueens_viz.coursework.hand_in import Said
from nqueens_viz.language.catalogue import message
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.state.modes import Slip, SlipKind
from nqueens_viz.state.questions import Judge


def _live(judge: Judge) -> list[Queens]:
    return sorted(judge.state.run.frontier(judge.asked.step))


def _is_verdict(judge: Judge) -> bool:
    is_test = judge.answer.kind in (Kind.PLACE, Kind.REJECT)
    return judge.asked.is_about_bound or (judge.mode.rules.every_test and is_test)


def node_answer(judge: Judge, queens: Queens) -> int:
    live = _live(judge) if judge.answer.kind is Kind.EXPAND else []
    return Said.NUMBER + live.index(queens) if queens in live else Said.ASTRAY


def square_answer(judge: Judge, row: int, column: int) -> int:
    is_asked_for = row == judge.row and judge.answer.kind is not Kind.EXPAND
    return Said.NUMBER + column if is_asked_for else Said.ASTRAY


def right_answer(judge: Judge) -> int:
    """Return the number stored for a correct move.
    If several are correct, all are stored as this.
    """
    asked, answer = judge.asked, judge.answer
    if asked.is_stop:
        return Said.STOP
    if asked.wants_bound:
        return Said.NUMBER + judge.state.puzzle.bound(answer.queens)
    if _is_verdict(judge):
        return Said.KEEP if answer.kind is Kind.PLACE else Said.CUT
    if answer.kind is Kind.EXPAND:
        return node_answer(judge, answer.queens)
    return Said.FINISHED if answer.kind is Kind.BACKTRACK else Said.NUMBER + answer.queens[-1]


def slip_of(judge: Judge, given: int) -> Slip | None:
    """Return the mistake in a stored answer, or None if it is correct or the student took help."""
    if given in (right_answer(judge), Said.HELPED):
        return None
    return _judged(judge, given) or Slip(SlipKind.TURN, judge.asked.step, message("slip.astray"))


def _judged(judge: Judge, given: int) -> Slip | None:
    number = given - Said.NUMBER
    if judge.asked.wants_bound:
        return judge.bound(number) if number >= 0 else None
    if number >= 0 and judge.answer.kind is Kind.EXPAND:
        live = _live(judge)
        return judge.expand(live[number]) if number < len(live) else None
    if 1 <= number <= judge.state.puzzle.n:
        return judge.queen_on((judge.row, number))
    if given in (Said.KEEP, Said.CUT) and _is_verdict(judge):
        return judge.safe() if given == Said.KEEP else judge.refused(None)
    if given == Said.STOP:
        return judge.stop()
    return judge.finished() if given == Said.FINISHED else None
