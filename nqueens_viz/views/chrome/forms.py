"""What each dialog offers."""

from collections.abc import Callable

from nqueens_viz.files.settings import TEXT_SIZES, THEME_NAMES
from nqueens_viz.language.catalogue import LANGUAGES
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.lessons.lesson import SHIPPED_LESSONS
from nqueens_viz.lessons.lesson_file import shipped_lesson
from nqueens_viz.moments.names import Panel
from nqueens_viz.moments.panels import PANELS, panels_of
from nqueens_viz.runs.algorithms import ALGORITHMS, Frontier
from nqueens_viz.search.puzzle import GOAL_TESTS, PRUNES, TREES
from nqueens_viz.state import choices, display, lessons
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.modes import Compare, Practice
from nqueens_viz.state.state import Dialog, State
from nqueens_viz.views.chrome.export_form import export_form
from nqueens_viz.views.chrome.form_rows import Form, Row, choice_row, tree_switches
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.controls import Button
from nqueens_viz.views.kit.panel import switch
from nqueens_viz.views.modes.own_board import cost_buttons
from nqueens_viz.views.modes.practice import practice_options


def _display(canvas: Canvas, state: State) -> Form:
    offered = {
        "language": LANGUAGES,
        "theme": THEME_NAMES,
        "notation": NOTATIONS,
        "text_size": TEXT_SIZES,
        "reduced_motion": (False, True),
    }
    rows = [
        choice_row(canvas, name, values, getattr(state.settings, name), display.set_setting, name)
        for name, values in offered.items()
    ]
    screen = [
        Button(canvas.say("key.present"), act(display.present)),
        Button(
            canvas.say("key.fullscreen"), act(display.toggle_fullscreen), state.screen.fullscreen
        ),
    ]
    return Form([*rows, Row(canvas.say("dialog.screen"), screen)])


def _panels(canvas: Canvas, state: State) -> Form:
    say, among, visible = canvas.say, panels_of(state.mode.name), display.visible_panels(state)
    if not among:
        return Form([], say("dialog.no_panels"))

    def name_of(panel: Panel) -> str:
        return say(
            f"{state.search.algorithm}.frontier" if panel is Panel.FRONTIER else f"chip.{panel}"
        )

    def toggle(panel: Panel) -> Button:
        return Button(
            name_of(panel),
            act(display.toggle_panel, panel),
            panel in visible,
            say(f"about.{panel}"),
        )

    rows = [
        Row(say("dialog.usual"), [toggle(each) for each in among if not PANELS[each].is_extra]),
        Row(
            say("dialog.instead" if Panel.SIDES in among else "dialog.extra"),
            [toggle(each) for each in among if PANELS[each].is_extra],
        ),
        Row(
            say("tip.enlarge"),
            [
                Button(name_of(each), act(display.enlarge, each), each is state.view.enlarged)
                for each in among
                if state.shows(each) or each is state.view.enlarged
            ],
        ),
    ]
    if Panel.TREE in visible or Panel.SIDES in visible:
        rows.append(tree_switches(canvas, state))
    if Panel.SIDES in visible:
        rows[-1].buttons.extend(
            switch(canvas, state, each) for each in PANELS[Panel.SIDES].switches
        )
    return Form(rows)


def _search(canvas: Canvas, state: State) -> Form:
    rows = [
        choice_row(canvas, "coarse", (False, True), state.playback.coarse, choices.set_coarse),
        choice_row(
            canvas, "first_only", (False, True), state.search.first_only, choices.set_first_only
        ),
        choice_row(canvas, "tree_kind", TREES, state.puzzle.tree, choices.set_variant, "tree"),
        choice_row(
            canvas,
            "goal_test",
            GOAL_TESTS,
            state.puzzle.goal_test,
            choices.set_variant,
            "goal_test",
        ),
    ]
    if all(side.run.algorithm.frontier is Frontier.PATH for side in state.timeline.sides):
        rows = rows if state.puzzle.goal_test == "generate" else rows[:-1]  # a path ignores it
    if isinstance(state.mode, Compare):
        del rows[0]
    if isinstance(state.mode, Practice):
        rows[:2] = [Row(canvas.say("mode.practice"), practice_options(canvas, state, state.mode))]
    rows += [
        choice_row(canvas, "prune", PRUNES, state.puzzle.prune, choices.set_variant, "prune"),
        Row(canvas.say("editing.costs"), cost_buttons(canvas, state)),
    ]
    return Form(rows, canvas.say("dialog.search_note"))


def _sides(canvas: Canvas, state: State) -> Form:
    say, rows = canvas.say, []

    def choose(index: int, algorithm: str, prune: str) -> Action:
        side = algorithm if prune == state.puzzle.prune else f"{algorithm}:{prune}"
        return act(choices.set_side, index, side)

    for index, (algorithm, puzzle) in enumerate(state.problems):
        searches = [
            Button(say(f"{name}.name"), choose(index, name, puzzle.prune), name == algorithm)
            for name in ALGORITHMS
        ]
        prunings = [
            Button(say(f"prune.{name}"), choose(index, algorithm, name), name == puzzle.prune)
            for name in PRUNES
        ]
        rows += [Row(say("dialog.right" if index else "dialog.left"), searches), Row("", prunings)]
    return Form([*rows, Row(say("editing.costs"), cost_buttons(canvas, state))])


def _lessons(canvas: Canvas, state: State) -> Form:
    rows = []
    for number, name in enumerate(SHIPPED_LESSONS, start=1):
        lesson = shipped_lesson(name)
        is_open = bool(state.lesson and state.lesson.lesson is lesson)
        button = Button(
            lesson.title.text(state.settings.language), act(lessons.open_shipped, name), is_open
        )
        rows.append(Row(canvas.say("lessons.number", number=number), [button]))
    more = [Button(canvas.say("key.copy_stop"), act(lessons.copy_stop))]
    if state.lesson:
        more += [
            Button(canvas.say("key.stops"), act(lessons.list_stops)),
            Button(canvas.say("lessons.close"), act(lessons.close_lesson)),
        ]
    return Form([*rows, Row("", more)], canvas.say("lessons.note"))


FORMS: dict[Dialog, Callable[[Canvas, State], Form]] = {
    Dialog.SIDES: _sides,
    Dialog.PANELS: _panels,
    Dialog.SEARCH: _search,
    Dialog.LESSONS: _lessons,
    Dialog.EXPORT: export_form,
    Dialog.DISPLAY: _display,
}
