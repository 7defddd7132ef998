"""Practice: the question and the student's buttons."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.features.practice import moves
from nqueens_viz.features.practice.mode import Hint, Practice
from nqueens_viz.features.practice.questions import Question, question
from nqueens_viz.features.practice.views.exercises import score, titles, ways_on
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import best_sum, optimum
from nqueens_viz.search.events import Kind, Reason
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.state.sums import bound_sum
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.narration import Sentence, conclusion, event_sentence, node_name

TESTS = (Kind.PLACE, Kind.REJECT)
KEYPAD_WIDTH = 560


def prompt(canvas: Canvas, state: State, mode: Practice) -> Sentence:
    say, theme = canvas.say, canvas.theme
    asked = question(state, mode)
    if mode.reviewing:
        detail = say(mode.reviewing.detail or message("practice.at", step=state.snapshot.step))
        return Sentence("cross", theme.bad, say(mode.reviewing.why), detail, "")
    if not asked:
        return _closing(canvas, state, mode)
    last = _last_move(canvas, state)
    if mode.stage and mode.rules.asks_bounds(state.puzzle):  # no step has been made since
        last = "" if asked.wants_bound else say(bound_sum(state.puzzle, asked.answer.queens, None))
    asking, how = _asking(canvas, state, mode, asked)
    facts = _facts(canvas, state, mode, asked)

    def sentence(icon: str, color: Color, reply: str) -> Sentence:
        return Sentence(icon, color, asking, f"{facts} {how}".strip(), reply, facts)

    if wrong_move := mode.feedback:
        why = wrong_move.why
        if wrong_move.detail:
            why = message("trace.both", why=wrong_move.why, following=wrong_move.detail)
        return sentence("cross", theme.bad, say(why))
    if mode.hints:
        return sentence("question", canvas.accent, _hint(canvas, state, mode, asked))
    if len(mode.steps) > 1 and not mode.was_shown:
        return sentence("check", theme.good, say("practice.right", last=last))
    # the header has no space for it
    if canvas.is_compact and mode.attempt and len(mode.steps) == 1:
        return sentence("question", canvas.accent, titles(canvas, mode.attempt)[1])
    return sentence("question", canvas.accent, last if mode.was_shown else "")


def _facts(canvas: Canvas, state: State, mode: Practice, asked: Question) -> str:
    """Return what a student must be told before they can answer this question."""
    say, facts = canvas.say, []
    is_verdict = asked.is_about_bound and not asked.wants_bound
    if is_verdict or _may_stop(state, mode, asked):
        facts.append(say("practice.best_is", best=best_sum(state.run, state.snapshot)))
    if asked.answer.kind is Kind.EXPAND:
        if state.algorithm.frontier is Frontier.PRIORITY_QUEUE:
            facts.append(say("practice.ties"))
    elif is_verdict:
        facts.append(say("practice.tie_is_cut"))
    elif state.puzzle.blocked:
        facts.append(say("practice.hatched_bound" if asked.wants_bound else "practice.hatched"))
    return " ".join(facts)


def _closing(canvas: Canvas, state: State, mode: Practice) -> Sentence:
    say, now = canvas.say, state.snapshot
    if mode.attempt:
        main = score(canvas, mode.attempt)
    elif mode.wrong_moves:
        main = say("practice.done", count=len(mode.wrong_moves))
    else:
        main = say("practice.perfect")
    if state.timeline.is_end(now.step):
        end = conclusion(canvas, state)
        last = end.detail if now.frontier and optimum(state.run, now) else end.main
    else:
        last = _last_move(canvas, state)
    is_task = mode.attempt and mode.attempt.student
    helped = say("practice.helped", count=mode.helped) if mode.helped and not is_task else ""
    return Sentence("flag", canvas.theme.good, main, last, helped)


def _last_move(canvas: Canvas, state: State) -> str:
    """Describe the last move as done: Watch's "place a queen" would read as the next answer."""
    now, notation = state.snapshot, canvas.notation
    if not (event := now.event):
        return ""
    if event.kind is Kind.PLACE:
        key = "made.queued" if state.algorithm.has_queue else "made.placed"
    elif event.kind is Kind.EXPAND:
        key = "made.taken" if event.queens else "made.root_taken"
    elif event.kind is Kind.BACKTRACK and event.reason is Reason.BOUND:
        key = "made.dropped"
    elif event.kind is Kind.BACKTRACK and event.queens and not state.algorithm.has_queue:
        key = "made.lifted"
    else:
        return event_sentence(canvas, state.run, now, event).main
    row = len(event.queens)
    column = event.queens[-1] if event.queens else 1
    node = node_name(canvas, event.queens)
    return canvas.say(key, node=node, row=notation.row(row), column=notation.column(column))


def _hint(canvas: Canvas, state: State, mode: Practice, asked: Question) -> str:
    say, answer, prune = canvas.say, asked.answer, state.puzzle.prune
    is_sum = asked.is_about_bound or answer.reason is Reason.BOUND
    if asked.is_stop and mode.hints != Hint.PICTURE:
        is_told = mode.hints == Hint.ANSWER
        return say("practice.hint_stop" if is_told else "practice.hint_next_or_stop")
    if asked.wants_bound and mode.hints != Hint.PICTURE:
        total = bound_sum(state.puzzle, answer.queens, None)
        return say(total if mode.hints == Hint.ANSWER else "practice.hint_sum")
    if mode.hints == Hint.RULE and _may_stop(state, mode, asked):
        return say("practice.hint_next_or_stop")
    if mode.hints == Hint.ANSWER:
        told = event_sentence(canvas, state.run, state.run.at(asked.then), answer)
        return say("practice.hint_answer", answer=told.main)
    if mode.hints == Hint.PICTURE and answer.kind is Kind.EXPAND:
        return say("practice.hint_order")
    if mode.hints == Hint.PICTURE and (is_sum or prune != "none"):
        marks = "practice.hint_lost" if prune == "forward" else "practice.hint_dots"
        return say("practice.hint_best" if is_sum else marks)
    if answer.kind is Kind.EXPAND:
        return say(state.algorithm.word("hint_expand"))
    if is_sum:
        return say("practice.hint_bound")
    if prune != "constraint":
        return say("practice.hint_unchecked" if prune == "none" else "practice.hint_forward")
    is_test = mode.rules.every_test and answer.kind in TESTS
    columns = " ".join(map(canvas.notation.column, state.puzzle.column_order))
    return say("practice.hint_test") if is_test else say("practice.hint_place", columns=columns)


def _may_stop(state: State, mode: Practice, asked: Question) -> bool:
    is_by_bound = state.algorithm.frontier is Frontier.PRIORITY_QUEUE
    is_picking = asked.answer.kind is Kind.EXPAND and mode.rules.asks_bounds(state.puzzle)
    return is_by_bound and is_picking and bool(state.snapshot.solutions)


def _asking(canvas: Canvas, state: State, mode: Practice, asked: Question) -> tuple[str, str]:
    say, notation, answer = canvas.say, canvas.notation, asked.answer
    if _may_stop(state, mode, asked):
        return say("practice.node_or_stop"), say("practice.how_node_or_stop")
    if asked.wants_bound:
        node = node_name(canvas, answer.queens)
        goal = "most" if state.puzzle.maximize else "least"
        typed = mode.typed + "_"
        return say("practice.which_bound", node=node, typed=typed), say(f"practice.how_{goal}")
    if answer.kind is Kind.EXPAND:
        return say("practice.which_node"), say("practice.how_node")
    if asked.is_about_bound or (mode.rules.every_test and answer.kind in TESTS):
        square = {
            "row": notation.row(len(answer.queens)),
            "column": notation.column(answer.queens[-1]),
        }
        if asked.is_about_bound:
            how = "practice.how_hold" if mode.stage else "practice.how_cut"
            return say("practice.cut", **square), say(how)
        if state.puzzle != state.puzzle.legal():
            return say("practice.verdict_any", **square), say("practice.how_verdict_any")
        return say("practice.verdict", **square), say("practice.how_verdict")
    finish = say(state.algorithm.word("finish"))
    if len(asked.node) == state.puzzle.n:
        if answer.reason is Reason.BOUND:
            return say("practice.full_board"), say("practice.how_full", finish=finish)
        found = say("practice.found", node=node_name(canvas, asked.node))
        return found, say("practice.how_full", finish=finish)
    asking = say(state.algorithm.word("ask", row=notation.row(len(asked.node) + 1)))
    return asking, say("practice.how", finish=finish)


def practice_bar(canvas: Canvas, state: State, mode: Practice, box: Box) -> None:
    """Draw Practice's buttons. Each keeps its place, so none slides under a clicking pointer."""
    say, asked = canvas.say, question(state, mode)

    def button(name: str, action: Action, applies: object = True) -> Button:
        text = say(f"practice.{name}_button")
        return Button(text, action if applies else None, tip=say(f"key.{name}"))

    restart = Button(
        say("practice.again"), act(moves.restart), tip=say("key.restart"), icon="start"
    )
    if mode.attempt and not asked:
        controls.button_row(canvas, box, [*ways_on(canvas, mode.attempt), restart], at_right=True)
        return
    box = controls.button_row(canvas, box, [restart._replace(is_main=not asked)], at_right=True)
    helps = [
        button("hint", act(moves.hint), asked),
        button("show_me", act(moves.show_me), asked),
        button("undo", act(moves.undo)),
    ]
    answers = answer_buttons(canvas, state, mode, asked)
    if mode.rules.asks_bounds(state.puzzle):  # the keypad and the other answers share one space
        most = box.width - controls.row_width(canvas, helps) - controls.GAP
        space, box = box.cut_left(min(KEYPAD_WIDTH, most), controls.GAP)
        controls.spread(canvas, space, answers)
        answers = []
    box = controls.button_row(canvas, box, [*answers, *helps])
    options = practice_options(canvas, state, mode)
    while options and controls.chips_width(canvas, options) > box.width - 24:
        options.pop()
    controls.chips(canvas, box.cut_right(16)[1], options, at_right=True, framed=True)


def answer_buttons(
    canvas: Canvas, state: State, mode: Practice, asked: Question | None
) -> list[Button]:
    if asked and asked.wants_bound:
        return _keypad(canvas)
    say = canvas.say
    is_plain = state.puzzle == state.puzzle.legal()
    is_open = asked and not moves.is_picking(state)  # or else the answer is a node
    is_test = bool(asked and asked.answer.kind in TESTS)
    has_verdict = is_open and moves.wants_verdict(state, mode) and (is_test or not is_plain)
    may_finish = is_open and not (has_verdict and asked and (is_plain or asked.is_about_bound))

    def button(text: str | Message, action: Action, applies: object, tip: str) -> Button:
        return Button(say(text), action if applies else None, tip=say(tip), is_main=True)

    buttons = []
    if mode.rules.every_test or state.puzzle.costs:
        yes, no = ("safe", "refuse") if is_plain else ("keep", "cut")
        buttons += [
            button(f"practice.{yes}_button", act(moves.say_safe), has_verdict, "key.safe"),
            button(f"practice.{no}_button", act(moves.say_refused), has_verdict, "key.refuse"),
        ]
    finish = state.algorithm.word("finish")
    buttons.append(button(finish, act(moves.say_finished), may_finish, "key.finished"))
    if mode.rules.asks_bounds(state.puzzle):
        may_stop = asked and state.snapshot.solutions and not has_verdict
        buttons.append(button("practice.stop_button", act(moves.say_stop), may_stop, "key.stop"))
    return buttons


def _keypad(canvas: Canvas) -> list[Button]:
    digits = [Button(digit, act(moves.type_bound, digit)) for digit in "1234567890"]
    backspace = Button("", act(moves.type_bound, ""), tip=canvas.say("tip.delete"), icon="previous")
    enter = Button("", act(moves.say_bound), icon="check", is_main=True)
    at = 5 if canvas.is_compact else 10  # on a small screen the keypad has two rows
    return [*digits[:at], backspace, *digits[at:], enter]


def practice_options(canvas: Canvas, state: State, mode: Practice) -> list[Button]:
    """Return the buttons for Practice's options. An exercise or a task has none. With costs there
    is no "all solutions" option, since the search always goes on to the best.
    """

    def option(rule: str, text: str, tip: str) -> Button:
        is_on = getattr(mode.rules, rule)
        return Button(canvas.say(text), act(moves.toggle_rule, rule), is_on, canvas.say(tip))

    if mode.attempt:
        return []
    goal = option("all_solutions", "practice.all", "key.first")
    if state.puzzle.costs:
        goal = option("bounds", "practice.bounds", "key.bounds")
    return [option("every_test", "practice.every_test", "key.level"), goal]
