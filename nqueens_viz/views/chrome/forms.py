"""What each dialog offers: rows of buttons, each row with a name."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from nqueens_viz.files.settings import TEXT_SIZES, THEME_NAMES
from nqueens_viz.language.catalogue import LANGUAGES
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.lessons.lesson import SHIPPED_LESSONS
from nqueens_viz.lessons.lesson_file import shipped_lesson
from nqueens_viz.lessons.names import Panel, Subject, Switch
from nqueens_viz.lessons.panels import PANELS, panels_of
from nqueens_viz.runs.algorithms import ALGORITHMS, Frontier
from nqueens_viz.search.puzzle import GOAL_TESTS, PRUNES, TREES
from nqueens_viz.state import choices, display, exporting, lessons
from nqueens_viz.state.actions import Action, Change, act
from nqueens_viz.state.camera import can_fit
from nqueens_viz.state.modes import Compare, Practice
from nqueens_viz.state.state import Dialog, State, Stretch
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.controls import Button
from nqueens_viz.views.kit.panel import switch
from nqueens_viz.views.kit.tree.options import LARGEST_NUMBERED, NUMBERINGS
from nqueens_viz.views.modes.own_board import cost_buttons
from nqueens_viz.views.modes.practice import practice_options


class Row(NamedTuple):
    name: str
    buttons: list[Button]


class Form(NamedTuple):
    rows: list[Row]
    note: str = ""


def _choice(
    canvas: Canvas, name: str, values: Iterable[object], now: object, change: Change, *first: str
) -> Row:
    """The words are `NAME.title` and `NAME.VALUE`."""
    say = canvas.say
    buttons = [
        Button(say(f"{name}.{str(value).lower()}"), act(change, *first, value), value == now)
        for value in values
    ]
    return Row(say(f"{name}.title"), buttons)


def _display(canvas: Canvas, state: State) -> Form:
    offered = {
        "language": LANGUAGES,
        "theme": THEME_NAMES,
        "notation": NOTATIONS,
        "text_size": TEXT_SIZES,
        "reduced_motion": (False, True),
    }
    rows = [
        _choice(canvas, name, values, getattr(state.settings, name), display.set_setting, name)
        for name, values in offered.items()
    ]
    screen = [
        Button(canvas.say("key.present"), act(display.present)),
        Button(
            canvas.say("key.fullscreen"), act(display.toggle_fullscreen), state.screen.fullscreen
        ),
    ]
    return Form([*rows, Row(canvas.say("dialog.screen"), screen)])


def _tree_switches(canvas: Canvas, state: State, is_figure: bool = False) -> Row:
    """Only those that would change this picture."""
    is_small, is_compare = state.puzzle.n <= LARGEST_NUMBERED, isinstance(state.mode, Compare)
    is_pruned = not state.shows(Switch.UNPRUNED)
    applies = dict.fromkeys(NUMBERINGS, is_small) | {
        Switch.OVERVIEW: can_fit(state) and not is_figure,
        Switch.UNREACHED: is_pruned and not isinstance(state.mode, Practice),
        Switch.SMALL_BOARDS: is_small and (is_figure or not is_compare),
        Switch.EDGE_LABELS: is_figure,
    }
    names = [name for name in PANELS[Panel.TREE].switches if applies.get(name, True)]
    return Row(canvas.say("panel.tree"), [switch(canvas, state, name) for name in names])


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
        rows.append(_tree_switches(canvas, state))
    return Form(rows)


def _search(canvas: Canvas, state: State) -> Form:
    rows = [
        _choice(canvas, "coarse", (False, True), state.playback.coarse, choices.set_coarse),
        _choice(
            canvas, "first_only", (False, True), state.search.first_only, choices.set_first_only
        ),
        _choice(canvas, "tree_kind", TREES, state.puzzle.tree, choices.set_variant, "tree"),
        _choice(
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
        _choice(canvas, "prune", PRUNES, state.puzzle.prune, choices.set_variant, "prune"),
        Row(canvas.say("own.costs"), cost_buttons(canvas, state)),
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
    return Form([*rows, Row(say("own.costs"), cost_buttons(canvas, state))])


def _lessons(canvas: Canvas, state: State) -> Form:
    rows = []
    for number, name in enumerate(SHIPPED_LESSONS, start=1):
        lesson = shipped_lesson(name)
        is_open = bool(state.lesson and state.lesson.lesson is lesson)
        button = Button(
            lesson.title.text(state.settings.language), act(lessons.open_shipped, name), is_open
        )
        rows.append(Row(canvas.say("lessons.number", number=number), [button]))
    if state.lesson:
        rows.append(Row("", [Button(canvas.say("lessons.close"), act(lessons.close_lesson))]))
    return Form(rows, canvas.say("lessons.note"))


def _export(canvas: Canvas, state: State) -> Form:
    say, choice = canvas.say, state.export_choice
    rows = [
        _choice(canvas, "view", Subject, choice.subject, exporting.choose, "subject"),
        _choice(
            canvas,
            "ending",
            exporting.file_types_for(choice.subject),
            choice.file_type,
            exporting.choose,
            "file_type",
        ),
    ]
    if choice.subject is Subject.TREE:
        rows.append(_tree_switches(canvas, state, is_figure=True))
    if exporting.is_range(choice):
        rows.append(_choice(canvas, "span", Stretch, choice.stretch, exporting.choose, "stretch"))
    save = Button(say("dialog.save"), act(exporting.start), True, icon="down")
    return Form(
        [
            *rows,
            Row("", [save, Button(say("key.copy"), act(display.copy_moment), tip=say("tip.copy"))]),
        ]
    )


FORMS: dict[Dialog, Callable[[Canvas, State], Form]] = {
    Dialog.SIDES: _sides,
    Dialog.PANELS: _panels,
    Dialog.SEARCH: _search,
    Dialog.LESSONS: _lessons,
    Dialog.EXPORT: _export,
    Dialog.DISPLAY: _display,
}
