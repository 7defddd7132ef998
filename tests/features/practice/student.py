"""A student at a window whose effects are carried out."""

from nqueens_viz.features.practice import moves
from nqueens_viz.features.practice.attempts import TASK_RULES, questions_of, right_answer
from nqueens_viz.features.practice.questions import question
from nqueens_viz.frontends.desktop.effects import run_effects
from nqueens_viz.search.events import Kind
from tests.driver import App


class Window(App):
    def refresh(self):
        self.state = run_effects(self.state)
        return super().refresh()


def window(flags="", size=(1280, 720)):
    return Window(flags, size)


def right_answers(search):
    return tuple(map(right_answer, questions_of(search, TASK_RULES)))


def asked(app):
    return question(app.state, app.state.mode)


def answer_rightly(app):
    now = asked(app)
    kind, queens = now.answer.kind, now.answer.queens
    if now.is_stop:
        app.keys("end")
    elif now.wants_bound:
        app.keys(" ".join([*str(app.state.puzzle.bound(queens)), "enter"]))
    elif kind is Kind.EXPAND:
        app.do(moves.pick_node, queens)
    elif kind is Kind.BACKTRACK:
        app.keys("backspace")
    elif now.is_about_bound or app.state.mode.rules.every_test:
        app.keys("s" if kind is Kind.PLACE else "x")
    else:
        app.do(moves.choose_square, (len(queens), queens[-1]))
    assert not app.state.mode.feedback


def finish(app):
    """Returns how many questions were left."""
    count = 0
    while asked(app):
        answer_rightly(app)
        count += 1
    return count
